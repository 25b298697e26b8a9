#pragma once

#include "core/fit/solve.h"

namespace lab {

/// Minimises Σρ(rᵢ/σ) + Σθⱼ²/2s², over all coefficients but the intercept in the second sum.
Solution solveWithPrior(const Sample& sample, const Basis& basis, const Family& family,
                        double scale, double prior);

} // namespace lab
