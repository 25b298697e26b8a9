#pragma once

#include "core/fit/fit.h"

namespace lab {

/// Least squares as a textbook does it: on the raw design matrix X, in plain doubles.
struct NormalEquation {
    std::vector<Column> gram; ///< XᵀX
    Column moments;           ///< Xᵀy
    double condition = 0;     ///< Of XᵀX.
    /// Correct digits in the solution as a whole, from 0 to 16.
    double digitsByInverse = 0;
    double digitsByQr = 0;
};

/// `exact` is the L2 fit.
NormalEquation normalEquation(const Sample& sample, const Fit& exact);

} // namespace lab
