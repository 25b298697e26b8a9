#pragma once

#include "core/fit/problem.h"

namespace lab {

/// Descends to a local minimum of the NLL for a loss with a continuous slope. It stops early, with
/// that minimum, on coming close to one that is `known`.
Estimate descend(const Problem& problem, const Family& family, Estimate start, bool estimateScale,
                 std::span<const Estimate> known = {});

/// Whether a piecewise quadratic loss stays level in some direction from this minimum.
bool isLevelAround(const Problem& problem, const Family& family, const Estimate& minimum);

} // namespace lab
