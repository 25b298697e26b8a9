#include "core/fit/classify.h"

#include "core/families/catalogue.h"
#include "core/fit/newton.h"
#include "core/fit/pinball.h"

#include <Eigen/Cholesky>

namespace lab {
namespace {

/// Some θ ≠ 0 has no negative margin exactly when the least Σ|m| with Σm = 1 is 1. Solving that
/// constraint for one weight leaves an L1 regression.
bool areSeparated(const MatrixXd& signedX) {
    const VectorXd sums = signedX.colwise().sum();
    Index pivot = 0;
    if (sums.cwiseAbs().maxCoeff(&pivot) < 1e-12) {
        return false;
    }

    Problem problem{MatrixXd(signedX.rows(), signedX.cols() - 1), signedX.col(pivot) / sums[pivot]};
    for (Index j = 0; j < problem.columns(); ++j) {
        const Index column = j < pivot ? j : j + 1;
        problem.x.col(j) = sums[column] * problem.y - signedX.col(column);
    }
    const VectorXd margins =
        problem.columns() == 0
            ? problem.y
            : problem.residuals(
                  minimisePinball(problem, 0.5, VectorXd::Zero(problem.columns())).theta);
    return margins.minCoeff() > -1e-11 * margins.maxCoeff();
}

} // namespace

LabelEstimate fitLabels(Problem problem, const Family& family) {
    const Index p = problem.columns();
    problem.x = (2 * problem.y.array() - 1).matrix().asDiagonal() * problem.x;
    if (areSeparated(problem.x)) {
        return {VectorXd::Zero(p), MatrixXd::Identity(p, p), Status::Separated};
    }

    // The residuals of this problem are the margins.
    const std::shared_ptr<const Family> logLoss = findFamilyKind("log-loss")->make(0);
    const Problem margins{-problem.x, VectorXd::Zero(problem.rows())};
    Estimate estimate = descend(margins, *logLoss, {VectorXd::Zero(p), 1}, false);
    const VectorXd weights = margins.residuals(estimate.theta).unaryExpr([&](double m) {
        return logLoss->terms(m).curvature;
    });
    const MatrixXd hessian = problem.x.transpose() * weights.asDiagonal() * problem.x;

    // max(0, 1 − m) = ½|1 − m| + ½(1 − m)
    if (!family.hasDensity()) {
        problem.y.setOnes();
        estimate = fitPulledMedian(problem, problem.x.colwise().sum() / 2, estimate.theta);
    }
    return {estimate.theta, hessian.llt().matrixU().solve(MatrixXd::Identity(p, p)),
            estimate.status};
}

} // namespace lab
