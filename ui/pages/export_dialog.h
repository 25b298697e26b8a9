#pragma once

#include "ui/figures/views.h"
#include "ui/render/export.h"
#include "ui/state/store.h"

#include <QWidget>

namespace lab {

/// Puts the view on the clipboard, with the settings that the export dialog last had.
void copyView(const Store& store, const View& view, QWidget* source);

void openExportDialog(Store& store, const View& view, QWidget* source);

void copyLatex(const Sheet& sheet, QWidget* source);

/// As the export dialog last had them.
const ExportOptions& exportOptions();

} // namespace lab
