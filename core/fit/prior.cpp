#include "core/fit/prior.h"

#include "core/families/catalogue.h"
#include "core/fit/problem.h"

#include <Eigen/Cholesky>
#include <Eigen/QR>

#include <algorithm>
#include <functional>

namespace lab {
namespace {

/// Σρ(y − Xφ) + ½‖Aφ‖², in coordinates where XᵀX + AᵀA = I.
struct Penalised {
    Problem data;
    MatrixXd penalty;

    double valueAt(const VectorXd& phi, const Family& family) const {
        return family.totalLoss(spanOf(data.residuals(phi))) + (penalty * phi).squaredNorm() / 2;
    }
};

using RowLoss = std::function<LossTerms(Index row, double z)>;

/// The length of a step at which the objective is lower and all but level.
double stepLength(const std::function<LossTerms(double)>& along) {
    const LossTerms start = along(0);
    Interval bracket{0, infinity};
    double length = 1;
    for (int attempt = 0; attempt < 80; ++attempt) {
        const LossTerms here = along(length);
        const bool lower = here.value <= start.value + 1e-14 * std::abs(start.value);
        if (lower && std::abs(here.slope) <= 0.05 * std::abs(start.slope)) {
            return length;
        }
        (lower && here.slope < 0 ? bracket.low : bracket.high) = length;
        if (std::isinf(bracket.high)) {
            length *= 4;
        } else {
            length = bracket.low == 0 ? length / 8 : bracket.centre();
        }
    }
    return bracket.low;
}

/// Newton's method. False if it gives up.
bool minimise(const Penalised& problem, const RowLoss& loss, VectorXd& phi) {
    const MatrixXd& x = problem.data.x;
    const MatrixXd pull = problem.penalty.transpose() * problem.penalty;
    VectorXd slopes(x.rows());
    VectorXd curvatures(x.rows());
    for (int iteration = 0; iteration < 500; ++iteration) {
        const VectorXd z = problem.data.residuals(phi);
        double size = 0;
        for (Index i = 0; i < z.size(); ++i) {
            const LossTerms terms = loss(i, z[i]);
            size += std::abs(terms.value);
            slopes[i] = terms.slope;
            curvatures[i] = std::clamp(terms.curvature, 0.0, 1e12);
        }
        const VectorXd gradient = pull * phi - x.transpose() * slopes;
        MatrixXd hessian = x.transpose() * curvatures.asDiagonal() * x + pull;
        hessian.diagonal().array() += 1e-12 * (1 + hessian.trace());
        const VectorXd step = -hessian.ldlt().solve(gradient);
        const double descent = -gradient.dot(step);
        if (descent <= 1e-24 * (1 + size)) {
            return true;
        }

        const VectorXd rates = x * step;
        const double length = stepLength([&](double t) {
            const VectorXd held = problem.penalty * (phi + t * step);
            LossTerms sum{held.squaredNorm() / 2, held.dot(problem.penalty * step)};
            for (Index i = 0; i < z.size(); ++i) {
                const LossTerms terms = loss(i, z[i] - t * rates[i]);
                sum.value += terms.value;
                sum.slope -= terms.slope * rates[i];
            }
            return sum;
        });
        phi += length * step;
        if (length * step.norm() <= 1e-14 * (1 + phi.norm())) {
            return descent < 1e-7 * (1 + size);
        }
    }
    return false;
}

/// Moreau's envelope of a convex, piecewise linear loss: each kink rounded off over `width`.
LossTerms envelope(const Family& family, double z, double width) {
    const Properties& properties = family.properties();
    const auto slopeBefore = [&](std::size_t k) {
        return properties.bounded ? std::array{-infinity, 0.0, infinity}.at(k)
                                  : properties.pieces[k].linear;
    };
    std::size_t k = properties.kinks.size() - 1;
    while (k > 0 && z < properties.kinks[k] + width * slopeBefore(k)) {
        --k;
    }

    const double free = (z - properties.kinks[k]) / width;
    const double slope = std::clamp(free, slopeBefore(k), slopeBefore(k + 1));
    const double nearest = slope == free ? properties.kinks[k] : z - width * slope;
    return {family.loss(nearest) + width * slope * slope / 2, slope, slope == free ? 1 / width : 0};
}

/// The method of multipliers, whose limit is the optimum of the loss itself, kinks and all.
Estimate minimiseKinked(const Penalised& problem, const Family& family, VectorXd phi) {
    const double size = 1 + problem.data.residuals(phi).cwiseAbs().mean();
    VectorXd multipliers = VectorXd::Zero(problem.data.rows());
    double width = size;
    for (int round = 0; round < 200; ++round) {
        const RowLoss rounded = [&](Index i, double z) {
            return envelope(family, z + width * multipliers[i], width);
        };
        minimise(problem, rounded, phi);
        const VectorXd z = problem.data.residuals(phi);
        double change = 0;
        for (Index i = 0; i < z.size(); ++i) {
            const double next = rounded(i, z[i]).slope;
            change = std::max(change, width * std::abs(next - multipliers[i]));
            multipliers[i] = next;
        }
        if (change < 1e-11 * size) {
            return {phi};
        }
        width = std::max(width / 4, 1e-6 * size);
    }
    return {.theta = phi, .status = Status::IterationLimit};
}

Estimate minimiseAny(const Penalised& problem, const Family& family) {
    const Properties& properties = family.properties();
    const VectorXd ridge = problem.data.x.transpose() * problem.data.y;
    if (isQuadratic(family)) {
        return {ridge};
    }
    if (!properties.typed && !properties.kinks.empty()) {
        return minimiseKinked(problem, family, ridge);
    }

    std::vector<VectorXd> starts{ridge};
    if (!properties.convex) {
        starts.push_back(minimiseKinked(problem, *findFamilyKind("l1")->make(0), ridge).theta);
        starts.emplace_back(VectorXd::Zero(ridge.size()));
    }
    Estimate best{.theta = ridge, .status = Status::Unidentified};
    for (VectorXd& phi : starts) {
        const bool converged =
            minimise(problem, [&](Index, double z) { return family.terms(z); }, phi);
        if (const double value = problem.valueAt(phi, family); value < best.objective) {
            best = {phi, 0, converged ? Status::Converged : Status::IterationLimit, value};
        }
    }
    return best;
}

/// Only the intercept escapes the penalty, so only along it can the objective be level.
bool isLevelInIntercept(const VectorXd& z, const VectorXd& rates, const Family& family) {
    const auto lossAt = [&](double shift) {
        return family.totalLoss(spanOf(z + shift * rates.cwiseSign()));
    };
    return !family.properties().kinks.empty() &&
           std::min(lossAt(1e-5), lossAt(-1e-5)) <= lossAt(0) + 1e-9;
}

} // namespace

Solution solveWithPrior(const Sample& sample, const Basis& basis, const Family& family,
                        double scale, double prior) {
    if (const std::shared_ptr<const Family>& twin = family.properties().twin) {
        Solution solution =
            solveWithPrior(sample, basis, *twin, scale * family.properties().twinScale, prior);
        solution.scale = scale;
        return solution;
    }
    const auto n = static_cast<Index>(sample.size());
    const auto p = static_cast<Index>(basis.size());
    const Index penalised = p - (basis.terms().intercept ? 1 : 0);

    MatrixXd stacked(n + penalised, p);
    basis.fill(sample, 0, n, stacked.data(), stacked.rows());
    VectorXd y = (VectorXd::Map(sample.y.data(), n).array() - basis.responseCentre()) / scale;
    stacked.topRows(n) /= scale;
    const bool oneLabel =
        family.properties().labels && basis.terms().intercept && y.isConstant(y[0]);
    if (family.properties().labels) {
        stacked.topRows(n).array().colwise() *= 1 - 2 * y.array();
        y.setZero();
    }
    for (Index k = 0; k < p; ++k) {
        const std::vector<double> coefficients = basis.coefficients(spanOf(VectorXd::Unit(p, k)));
        stacked.col(k).tail(penalised) =
            VectorXd::Map(coefficients.data(), p).tail(penalised) / prior;
    }
    const VectorXd interceptRates = stacked.col(0).head(n);

    const Eigen::HouseholderQR<Eigen::Ref<MatrixXd>> qr(stacked);
    const MatrixXd q = qr.householderQ() * MatrixXd::Identity(stacked.rows(), p);
    const MatrixXd inverse =
        qr.matrixQR().topRows(p).triangularView<Eigen::Upper>().solve(MatrixXd::Identity(p, p));
    Penalised problem;
    problem.data.x = q.topRows(n);
    problem.data.y = y;
    problem.penalty = q.bottomRows(penalised);

    Estimate estimate = oneLabel ? Estimate{.theta = VectorXd::Zero(p), .status = Status::Separated}
                                 : minimiseAny(problem, family);
    if (estimate.status == Status::Converged && basis.terms().intercept &&
        isLevelInIntercept(problem.data.residuals(estimate.theta), interceptRates, family)) {
        estimate.status = Status::NotUnique;
    }
    const VectorXd weights = inverse * estimate.theta;
    return {{weights.begin(), weights.end()}, scale, estimate.status, MatrixXd(inverse / scale)};
}

} // namespace lab
