#pragma once

#include "ui/state/desk.h"

#include <QWidget>

namespace lab {

/// The scale at which a lesson, or the user's own scene, fills a screen of this size.
double presentingScale(const Desk& desk, QSize screen);

/// What a clicker sends: Page Down, Page Up and, while presenting, B to blank and P for a large
/// pointer. They last as long as `body`.
void addClickerKeys(Desk& desk, QWidget* body);

/// The few controls that stay when the user's own scene is presented.
QWidget* presentingStrip(Store& store);

} // namespace lab
