#pragma once

#include "core/analysis/ridge_sum.h"

namespace lab {

/// The lines where the grid crosses a level, by marching squares. The grid spans `x` and `y`.
/// A closed line ends on its first point.
std::vector<Polyline> contourLines(const Grid& grid, double level, Interval x, Interval y);

} // namespace lab
