#pragma once

#include "core/fit/problem.h"

namespace lab {

/// The exact fit for ρ(z) = max(0, |z| − halfWidth).
Estimate fitTube(const Problem& problem, double halfWidth, const Estimate& start,
                 bool estimateScale);

} // namespace lab
