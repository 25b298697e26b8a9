// The linear programme: minimise h subject to ±(yᵢ − xᵢθ) ≤ h. The dual simplex method holds p + 1
// of the constraints tight and swaps in the worst point, which is Stiefel's exchange algorithm.

#include "core/fit/minimax.h"

#include <Eigen/LU>

namespace lab {
namespace {

/// p rows that are far from dependent, picked greedily.
std::vector<Index> independentRows(const Problem& problem) {
    const Index p = problem.columns();
    MatrixXd unseen = MatrixXd::Identity(p, p);
    std::vector<Index> rows(p);
    for (Index k = 0; k < p; ++k) {
        (problem.x * unseen.col(k)).cwiseAbs().maxCoeff(&rows[k]);

        const Eigen::RowVectorXd seen = problem.x.row(rows[k]) * unseen;
        for (Index j = k + 1; j < p; ++j) {
            unseen.col(j) -= seen[j] / seen[k] * unseen.col(k);
        }
    }
    return rows;
}

/// Minimises h + tilt·θ for a slight, generic tilt, which keeps ties from making the method cycle.
/// The status is `NotUnique` if an edge out of the solution may be flat.
Estimate exchange(const Problem& problem, double side) {
    const Index p = problem.columns();
    const std::vector<Index> rows = independentRows(problem);
    const Problem first = problem.subset(rows);

    VectorXd cost(p + 1);
    cost << side * 1e-11 * genericDirection(p), 1;
    const VectorXd shares = first.x.transpose().partialPivLu().solve(cost.head(p));

    // Row k reads: sign·x·θ + h = sign·y. The last starts as h = 0.
    MatrixXd tight = MatrixXd::Zero(p + 1, p + 1);
    VectorXd targets = VectorXd::Zero(p + 1);
    const VectorXd signs = shares.unaryExpr([](double share) { return std::copysign(1.0, share); });
    tight.topLeftCorner(p, p) = signs.asDiagonal() * first.x;
    tight.col(p).setOnes();
    targets.head(p) = signs.cwiseProduct(first.y);

    Estimate estimate{.status = Status::IterationLimit};
    for (Index step = 0; step < 200 + 200 * p; ++step) {
        const Eigen::PartialPivLU<MatrixXd> lu(tight);
        const VectorXd solution = lu.solve(targets);
        const VectorXd multipliers = lu.transpose().solve(cost);
        estimate.theta = solution.head(p);

        const VectorXd residuals = problem.residuals(estimate.theta);
        Index worst = 0;
        estimate.scale = residuals.cwiseAbs().maxCoeff(&worst);
        if (estimate.scale <= solution[p] + problem.tolerance(worst, solution.lpNorm<1>())) {
            estimate.status = multipliers.minCoeff() < 1e-8 ? Status::NotUnique : Status::Converged;
            break;
        }

        const double sign = std::copysign(1.0, residuals[worst]);
        VectorXd entering(p + 1);
        entering << sign * problem.x.row(worst).transpose(), 1;
        const VectorXd mixture = lu.transpose().solve(entering);

        Index leaving = 0;
        (mixture.array() > 1e-10)
            .select(multipliers.cwiseQuotient(mixture), infinity)
            .minCoeff(&leaving);
        tight.row(leaving) = entering;
        targets[leaving] = sign * problem.y[worst];
    }
    return estimate;
}

} // namespace

Estimate fitMinimax(const Problem& problem) {
    Estimate estimate = exchange(problem, 1);
    if (estimate.status == Status::NotUnique) {
        const VectorXd other = exchange(problem, -1).theta;
        if ((other - estimate.theta).norm() <= 1e-8 * estimate.scale + 1e-11 * other.norm()) {
            estimate.status = Status::Converged;
        }
    }
    return estimate;
}

} // namespace lab
