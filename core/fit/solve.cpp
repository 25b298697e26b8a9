#include "core/fit/solve.h"

#include "core/fit/classify.h"
#include "core/fit/least_squares.h"
#include "core/fit/minimax.h"
#include "core/fit/multistart.h"
#include "core/fit/newton.h"
#include "core/fit/pinball.h"
#include "core/fit/tube.h"
#include "core/fit/typed_loss.h"
#include "core/numeric/order.h"

namespace lab {
namespace {

/// The size of a column's ordinary entries, whatever a few wild ones do, as a power of two.
double typicalSize(const Eigen::Ref<const VectorXd>& column) {
    std::vector<double> sizes;
    for (const std::size_t row : spreadRows(column.size(), 15)) {
        sizes.push_back(std::abs(column[static_cast<Index>(row)]));
    }
    std::ranges::sort(sizes);
    const double size = sizes[2 * sizes.size() / 3];
    return size > 0 ? std::ldexp(1.0, std::ilogb(size)) : 1;
}

/// Fills the problem with X = basis · T⁻¹ and returns the upper triangle T. It orthogonalises
/// only columns that are close to dependent, since that also blurs ties.
MatrixXd prepare(Problem& problem, const Sample& sample, const Basis& basis,
                 const LeastSquares& leastSquares) {
    const auto n = static_cast<Index>(sample.size());
    const auto p = static_cast<Index>(basis.size());
    problem.x.resize(n, p);
    basis.fill(sample, 0, n, problem.x.data(), n);
    problem.y = Eigen::Map<const VectorXd>(sample.y.data(), n).array() - basis.responseCentre();
    problem.rounding = 1e-15 * std::abs(basis.responseCentre());

    const VectorXd norms = leastSquares.triangle.colwise().norm();
    if ((norms.asDiagonal() * leastSquares.inverseTriangle).cwiseAbs().maxCoeff() > 10) {
        MatrixXd triangle = leastSquares.triangle / std::sqrt(static_cast<double>(n));
        triangle.triangularView<Eigen::Upper>().solveInPlace<Eigen::OnTheRight>(problem.x);
        return triangle;
    }

    MatrixXd units = MatrixXd::Identity(p, p);
    for (Index j = 0; j < p; ++j) {
        units(j, j) = typicalSize(problem.x.col(j));
        problem.x.col(j) *= 1 / units(j, j);
    }
    return units;
}

/// The σ at which Σρ′(z)z = n, for ρ(cz) = cᵏρ(z).
double homogeneousScale(const VectorXd& residuals, const Family& family) {
    return family.bestScale(spanOf(residuals), residuals.cwiseAbs().maxCoeff());
}

Estimate solveBounded(const Problem& problem, std::optional<double> fixedScale) {
    Estimate estimate = fitMinimax(problem);
    if (fixedScale && *fixedScale < estimate.scale * (1 - 1e-9)) {
        estimate.status = Status::Impossible;
    } else if (fixedScale && *fixedScale > estimate.scale * (1 + 1e-9)) {
        estimate.status = Status::NotUnique;
    }
    return estimate;
}

/// ρ″ against ρ′/z over some residuals: 1 for L2, and near 0 where the loss acts much as L1 does.
/// An estimated scale is first moved to about where Σρ′(z)z = n.
double roundness(const VectorXd& residuals, const Family& family, double& scale,
                 bool estimateScale) {
    VectorXd slopes(residuals.size());
    VectorXd curvatures(residuals.size());
    for (int step = 0;; ++step) {
        const VectorXd z = residuals / scale;
        family.derivatives(spanOf(z), slopes.data(), curvatures.data());
        const double pull = slopes.dot(z) / static_cast<double>(z.size());
        if (!estimateScale || step == 20 || pull == 0 || std::abs(pull - 1) < 0.3) {
            return curvatures.dot(z.cwiseAbs2()) / slopes.dot(z);
        }
        scale *= std::sqrt(pull);
    }
}

Estimate solveConvex(const Problem& problem, const Family& family, Estimate start,
                     bool estimateScale) {
    const Properties& properties = family.properties();
    const double power = properties.homogeneity;
    // Close to L1 the optimum all but passes through p points, and least squares is far off.
    // The nudge keeps those points off a spot of infinite curvature.
    if (roundness(problem.thinned(64).residuals(start.theta), family, start.scale,
                  estimateScale && power == 0) < 0.05) {
        start.theta = minimisePinball(problem, 0.5, start.theta).theta +
                      1e-5 * start.scale * genericDirection(problem.columns());
    }
    if (power > 0) {
        start.scale = homogeneousScale(problem.residuals(start.theta), family);
        estimateScale = true;
    }
    Estimate estimate = descend(problem, family, std::move(start), estimateScale);
    if (estimate.status == Status::Converged && !properties.pieces.empty() &&
        isLevelAround(problem, family, estimate)) {
        estimate.status = Status::NotUnique;
    }
    return estimate;
}

Estimate solveProblem(const Problem& problem, const Family& family, const Estimate& start,
                      std::optional<double> fixedScale) {
    const Properties& properties = family.properties();
    const std::vector<QuadraticPiece>& pieces = properties.pieces;
    const bool piecewiseLinear =
        !pieces.empty() && std::ranges::all_of(pieces, [](const QuadraticPiece& piece) {
            return piece.quadratic == 0;
        });

    if (properties.twin) {
        const double ratio = properties.twinScale;
        Estimate estimate = solveProblem(
            problem, *properties.twin, {start.theta, start.scale * (fixedScale ? ratio : 1)},
            fixedScale ? std::optional(*fixedScale * ratio) : std::nullopt);
        estimate.scale *= (properties.twin->properties().bounded ? 1 + 1e-9 : 1) / ratio;
        return estimate;
    }
    if (properties.typed) {
        return fitTyped(problem, family, start, !fixedScale);
    }
    if (properties.bounded) {
        return solveBounded(problem, fixedScale);
    }
    if (!properties.convex) {
        return fitFromManyStarts(problem, family, start, !fixedScale);
    }
    if (!piecewiseLinear) {
        return solveConvex(problem, family, start, !fixedScale);
    }
    if (pieces.size() == 3) {
        return fitTube(problem, pieces[2].from, start, !fixedScale);
    }

    const double tau = pieces[1].linear / (pieces[1].linear - pieces[0].linear);
    Estimate estimate = fitPinball(problem, tau, start.theta);
    estimate.scale = family.totalLoss(spanOf(problem.residuals(estimate.theta))) /
                     static_cast<double>(problem.rows());
    return estimate;
}

} // namespace

Solution solve(const Sample& sample, const Basis& basis, const LeastSquares& leastSquares,
               const Family& family, std::optional<double> fixedScale) {
    Problem problem;
    const MatrixXd triangle = prepare(problem, sample, basis, leastSquares);

    if (family.properties().labels) {
        const LabelEstimate estimate = fitLabels(std::move(problem), family);
        const VectorXd weights = triangle.triangularView<Eigen::Upper>().solve(estimate.theta);
        return {{weights.begin(), weights.end()},
                1,
                estimate.status,
                MatrixXd(triangle.triangularView<Eigen::Upper>().solve(estimate.spread))};
    }

    VectorXd weights(problem.columns());
    std::ranges::transform(leastSquares.weights, weights.begin(), rounded);
    const double spread = std::sqrt(leastSquares.sumOfSquares / static_cast<double>(sample.size()));

    const Estimate estimate = solveProblem(
        problem, family, {triangle * weights, fixedScale.value_or(spread)}, fixedScale);
    weights = triangle.triangularView<Eigen::Upper>().solve(estimate.theta);
    return {{weights.begin(), weights.end()}, fixedScale.value_or(estimate.scale), estimate.status};
}

} // namespace lab
