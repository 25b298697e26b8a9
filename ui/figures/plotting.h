#pragma once

#include "core/analysis/analysis.h"
#include "ui/figures/figure.h"

#include <functional>

/// Steps that several figures share.
namespace lab {

/// Widened to round numbers, so that small changes in the data leave an axis where it is.
Interval roundedRange(Interval range);

Polyline trace(const std::function<double(double)>& function, std::vector<double> places);

/// Residuals at which to trace a density or a loss: all over the range and well beyond it, densely
/// where the density lives, and on both sides of each kink.
std::vector<double> residualPlaces(const Family& family, double scale, Interval range);

/// A column that lives as long as its owner.
template <class Owner>
std::shared_ptr<const Column> borrow(const std::shared_ptr<Owner>& owner, const Column& column) {
    return {owner, &column};
}

std::shared_ptr<const Column> own(Column column);

/// A figure that says why it has nothing to show: the fit has no estimate, scale or likelihood.
Figure emptyFigure(std::string title, const Analysis& analysis, std::string_view missing);

/// The point that is lit up, if the analysis has it.
std::optional<std::size_t> litPoint(const Analysis& analysis);

/// "residual 0.53, density 0.34, loss 0.14"
std::string describeResidual(const Analysis& analysis, double residual, double scale);

/// Lets the user zoom the panel, and applies the zoom that the scene holds for the view.
void makeZoomable(Panel& panel, const Analysis& analysis, const std::string& view);

/// "line", or "model" where that is not all that a point of the surface stands for.
std::string modelNoun(const Analysis& analysis);

} // namespace lab
