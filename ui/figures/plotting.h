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

} // namespace lab
