#pragma once

#include "core/fit/problem.h"
#include <array>

namespace lab {

/// A corner of the pinball objective: a fit through p of the points.
struct Vertex {
    VectorXd theta{};
    VectorXd duals{}; ///< A subgradient of each row's loss, in [τ−1, τ], with Xᵀduals + pull = 0.
    bool optimal = false; ///< False if the objective is unbounded or the solver gave up.
    bool tied = false;    ///< An edge out of the corner may be flat.
};

/// Minimises Σ pinball(yᵢ − xᵢθ) − pull·θ exactly, by the simplex method with long steps
/// (Barrodale and Roberts, 1973).
Vertex simplex(const Problem& problem, double tau, const VectorXd& pull, const VectorXd& start);

/// The pinball loss's slope. It is looked up, since a branch on the sign would be missed half the
/// time.
inline double dualOf(double residual, double tau) {
    return std::array{tau, tau - 1}[residual < 0 ? 1 : 0];
}

} // namespace lab
