#pragma once

#include "ui/state/desk.h"

#include <QWidget>

namespace lab {

/// The lecturer's own lesson, which is kept from one start to the next. `addStep` adds the scene in
/// view.
void openLessonEditor(Desk& desk, QWidget* window, bool addStep);

} // namespace lab
