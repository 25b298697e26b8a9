#pragma once

#include "core/numeric/interval.h"

#include <span>

namespace lab {

void sortAscending(std::span<double> values);

/// Interpolates between order statistics, as R's default does.
double quantileOfSorted(std::span<const double> sorted, double probability);

/// `count` rows of `size`, spread without a period that sorted or seasonal data could share.
/// All rows if there are no more than that.
std::vector<std::size_t> spreadRows(std::size_t size, std::size_t count);

/// The range of the values without those so far out that they would flatten a picture.
/// It always has a width.
Interval bulkRange(std::span<const double> values);

/// The nearest of 1, 2 or 5 times a power of ten.
double roundStep(double step);

} // namespace lab
