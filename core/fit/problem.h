#pragma once

#include "core/fit/fit.h"

#include <Eigen/Core>

namespace lab {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// y ≈ Xθ as the iterative solvers see it. X has full rank and entries typically near 1.
struct Problem {
    MatrixXd x;
    VectorXd y;
    double rounding = 0; ///< How far y is uncertain because it was rounded before centring.

    Index rows() const { return x.rows(); }

    Index columns() const { return x.cols(); }

    /// About `count` of the rows, or all.
    Problem thinned(Index count) const;
    Problem subset(const std::vector<Index>& kept) const;

    VectorXd residuals(const VectorXd& theta) const;

    /// The largest residual in this row that rounding could explain, where `size` is ‖θ‖₁.
    double tolerance(Index row, double size) const {
        return rounding + 1e-13 * (std::abs(y[row]) + x.row(row).cwiseAbs().maxCoeff() * size);
    }
};

/// Where a solver stands.
struct Estimate {
    VectorXd theta{};
    double scale = 0;
    Status status = Status::Converged;
    double objective = infinity; ///< n log σ + Σρ(rᵢ/σ), where the solver tracks it.
};

/// A direction with no special relation to any data, for breaking ties. Entries lie in [1, 2).
double genericValue(Index index);
VectorXd genericDirection(Index size);

inline std::span<const double> spanOf(const VectorXd& values) {
    return {values.data(), static_cast<std::size_t>(values.size())};
}

} // namespace lab
