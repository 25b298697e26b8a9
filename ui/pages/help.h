#pragma once

#include <QWidget>

namespace lab {

/// Shows one of the carried lists of "term: explanation".
void openHelp(QWidget* window, const QString& title, std::string_view file);

} // namespace lab
