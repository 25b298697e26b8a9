#pragma once

#include "ui/state/store.h"

#include <QWidget>

namespace lab {

/// Shows work that takes long enough to be noticed, and lets the user stop an experiment.
QWidget* activityOf(Store& store);

} // namespace lab
