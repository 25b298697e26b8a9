#pragma once

#include "core/fit/problem.h"

namespace lab {

/// The best of the local minima of a loss that is not convex. Descents start from the L1 fit, from
/// least squares, and from the most promising of many exact fits through p points.
Estimate fitFromManyStarts(const Problem& problem, const Family& family,
                           const Estimate& leastSquares, bool estimateScale);

/// Fits through p of the points: all of them, or a fixed choice of a few hundred.
std::vector<VectorXd> exactFits(const Problem& problem);

} // namespace lab
