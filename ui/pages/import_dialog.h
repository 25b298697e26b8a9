#pragma once

#include "core/data/dataset.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace lab {

/// Shows how a table was read, and lets the user choose y and x.
void openImportDialog(QWidget* parent, const std::shared_ptr<const Table>& table,
                      const QString& title,
                      const std::function<void(std::shared_ptr<const Dataset>)>& use);

} // namespace lab
