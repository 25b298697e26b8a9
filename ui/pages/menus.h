#pragma once

#include "ui/state/desk.h"

#include <QMenu>

namespace lab {

/// Each menu's shortcuts work throughout the window, whether or not its button is on show.
QMenu* fileMenu(Desk& desk, QWidget* window);
QMenu* editMenu(Desk& desk, QWidget* window);
QMenu* lessonMenu(Desk& desk, QWidget* window);
QMenu* viewMenu(Desk& desk, QWidget* window);

} // namespace lab
