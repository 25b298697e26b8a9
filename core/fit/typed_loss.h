#pragma once

#include "core/fit/problem.h"

namespace lab {

/// The best of many local searches, for a loss of which nothing is known. Newton's method serves
/// where it is smooth, and Nelder and Mead's simplex where it has kinks or walls.
Estimate fitTyped(const Problem& problem, const Family& family, const Estimate& leastSquares,
                  bool estimateScale);

} // namespace lab
