#pragma once

#include <QWidget>

namespace lab {

/// Shows a short message over the bottom of a widget's window, for a few seconds.
void showToast(QWidget* near, const QString& message);

} // namespace lab
