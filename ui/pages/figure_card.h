#pragma once

#include "ui/figures/views.h"
#include "ui/pages/figure_widget.h"

namespace lab {

/// A widget for a view that is a single figure. Its object name is the view's.
FigureWidget* widgetFor(Store& store, const View& view);

/// The figure on a card, with buttons to copy it, to export it and, for a plot, to enlarge it.
/// The card hides while another view is enlarged.
QWidget* figureCard(Store& store, FigureWidget* figure, bool isPlot = true);

} // namespace lab
