#pragma once

#include "core/fit/fit.h"

#include <Eigen/Core>

namespace lab {

struct LeastSquares;

struct Solution {
    std::vector<double> weights;
    double scale = 0;
    Status status = Status::Converged;
    std::optional<Eigen::MatrixXd> spread{}; ///< If it is not that of least squares.
};

/// Picks the solver that a family's properties call for, and runs it from the least-squares fit.
Solution solve(const Sample& sample, const Basis& basis, const LeastSquares& leastSquares,
               const Family& family, std::optional<double> fixedScale);

} // namespace lab
