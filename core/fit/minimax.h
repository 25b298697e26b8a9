#pragma once

#include "core/fit/problem.h"

namespace lab {

/// The exact fit with the least max|r|. That residual is returned as the scale.
Estimate fitMinimax(const Problem& problem);

} // namespace lab
