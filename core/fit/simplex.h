#pragma once

#include "core/fit/problem.h"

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

} // namespace lab
