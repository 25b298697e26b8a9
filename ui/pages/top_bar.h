#pragma once

#include "ui/state/desk.h"

#include <QMenu>

namespace lab {

/// The pages or the lesson's name, the menus, and the commands in constant use.
QWidget* makeTopBar(Desk& desk, QWidget* window, const std::vector<QMenu*>& menus);

/// Offers the first lesson, until that is taken or dismissed.
QWidget* makeWelcome(Desk& desk);

/// The offer is not made again.
void endWelcome();

} // namespace lab
