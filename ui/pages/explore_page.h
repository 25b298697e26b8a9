#pragma once

#include "ui/state/store.h"

#include <QWidget>

namespace lab {

QWidget* makeExplorePage(Store& store);

} // namespace lab
