#pragma once

#include "ui/state/desk.h"
#include "ui/state/store.h"

#include <QWidget>

namespace lab {

/// One file for each. A page is made when it is first shown.

QWidget* makeExplorePage(Store& store);
QWidget* makeDerivePage(Store& store);
QWidget* makeOptimisePage(Store& store);
QWidget* makeDensityPage(Store& store);
QWidget* makeRepeatPage(Store& store);

/// The step of the lesson that is playing.
QWidget* makeLessonPage(Desk& desk);

} // namespace lab
