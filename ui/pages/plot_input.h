#pragma once

#include "ui/pages/figure_widget.h"

namespace lab {

/// Lets the mouse and the keys do what the handling of the widget's figure offers.
void attachInput(Store& store, FigureWidget* widget);

} // namespace lab
