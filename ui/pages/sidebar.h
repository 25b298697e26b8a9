#pragma once

#include "ui/state/store.h"

#include <QWidget>

namespace lab {

/// The world, the model and the result, which every page shares.
QWidget* makeSidebar(Store& store);

} // namespace lab
