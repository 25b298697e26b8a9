#pragma once

#include "ui/figures/views.h"
#include "ui/pages/figure_widget.h"

namespace lab {

/// A widget for a view that is a single figure. Its object name is the view's.
FigureWidget* widgetFor(Store& store, const View& view);

/// A single view on a card, with buttons to explain it, to copy it, to export it and, for a plot,
/// to enlarge it.

QWidget* figureCard(Store& store, const std::string& name);

/// Where a view's card lies on a page. Sizes are in shares of the page.
struct Placement {
    std::string view;
    int row;
    int column;
    int width;
    int height = 1;
    std::function<bool(const Scene&)> shown{}; ///< Always, if unset.
};

/// Cards in a grid of equal columns, whose rows have these weights. One that is enlarged fills it.
QWidget* cardGrid(Store& store, const std::vector<Placement>& placements,
                  const std::vector<int>& rowWeights);

} // namespace lab
