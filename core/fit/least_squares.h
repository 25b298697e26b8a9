#pragma once

#include "core/data/design.h"

#include <Eigen/Core>

#include <optional>

namespace lab {

struct LeastSquares {
    std::optional<std::size_t> dependentColumn{}; ///< If set, nothing else is.
    Eigen::MatrixXd triangle{};                   ///< R of the basis's QR decomposition.
    Eigen::MatrixXd inverseTriangle{};
    std::vector<DoubleDouble> weights{};
    double sumOfSquares = 0;
    bool exact = false; ///< The residuals are no more than the rounding of the data.
};

/// Householder QR, a block of rows at a time so that the design matrix is never stored, then
/// iterative refinement with residuals in double-double precision.
LeastSquares leastSquares(const Sample& sample, const Basis& basis);

} // namespace lab
