// Newton's method in the variables θ/σ and 1/σ, in which the NLL of a convex loss is jointly
// convex. A step (g, a) turns z into (1 + a)z − Xg and σ into σ/(1 + a).

#include "core/fit/newton.h"

#include <Eigen/Cholesky>

#include <utility>

namespace lab {
namespace {

struct Expansion {
    double objective = 0;
    VectorXd gradient;
    MatrixXd hessian;
};

/// Evaluates the objective and its derivatives, in blocks of rows that stay in the cache.
class Expander {
public:
    Expander(const Problem& given, const Family& assumed)
        : problem(given),
          family(assumed),
          size(std::min<Index>(given.rows(), 512)),
          z(size),
          slopes(size),
          weights(size),
          weighted(size) {}

    /// `caution` moves each curvature from ρ″ at 0 to ρ′/z at 1, the weight of reweighted least
    /// squares, which is positive even where the loss is flat or concave.
    Expansion at(const Estimate& estimate, double caution) {
        const Index p = problem.columns();
        const auto n = static_cast<double>(problem.rows());
        Expansion sums{n * std::log(estimate.scale), VectorXd::Zero(p + 1),
                       MatrixXd::Zero(p + 1, p + 1)};
        sums.gradient[p] = -n;
        sums.hessian(p, p) = n;

        for (Index first = 0; first < problem.rows(); first += size) {
            addBlock(sums, estimate, caution, first, std::min(size, problem.rows() - first));
        }
        return sums;
    }

private:
    void addBlock(Expansion& sums, const Estimate& estimate, double caution, Index first,
                  Index count) {
        const Index p = problem.columns();
        const auto x = problem.x.middleRows(first, count);
        auto zs = z.head(count);
        auto psi = slopes.head(count);
        auto w = weights.head(count);
        auto wx = weighted.head(count);

        zs = problem.y.segment(first, count);
        for (Index j = 0; j < p; ++j) {
            zs -= estimate.theta[j] * x.col(j);
        }
        zs *= 1 / estimate.scale;

        const std::span<const double> block(z.data(), count);
        sums.objective += family.totalLoss(block);
        family.derivatives(block, psi.data(), w.data());

        // A residual of exactly 0 may have infinite curvature, which would pin it there for good.
        w = w.cwiseMin(1e12);
        if (caution > 0) {
            w.array() += caution * (psi.array().abs() / zs.array().abs().max(1e-12) - w.array());
        }

        for (Index j = 0; j < p; ++j) {
            sums.gradient[j] -= x.col(j).dot(psi);
            wx = w.cwiseProduct(x.col(j));
            for (Index k = j; k < p; ++k) {
                sums.hessian(k, j) += wx.dot(x.col(k));
            }
            sums.hessian(p, j) -= wx.dot(zs);
        }
        sums.gradient[p] += psi.dot(zs);
        sums.hessian(p, p) += w.cwiseProduct(zs).dot(zs);
    }

    const Problem& problem;
    const Family& family;
    Index size;
    VectorXd z;
    VectorXd slopes;
    VectorXd weights;
    VectorXd weighted;
};

/// Empty if the Hessian is not positive definite.
std::optional<VectorXd> newtonStep(const Expansion& here, bool estimateScale) {
    const Index free = here.gradient.size() - (estimateScale ? 0 : 1);
    // A steep loss can leave all the curvature to fewer points than there are coefficients.
    MatrixXd hessian = here.hessian.topLeftCorner(free, free);
    hessian.diagonal() *= 1 + 1e-14;
    const Eigen::LLT<Eigen::Ref<MatrixXd>> cholesky(hessian);

    VectorXd step = VectorXd::Zero(here.gradient.size());
    step.head(free) = -cholesky.solve(here.gradient.head(free));
    if (cholesky.info() != Eigen::Success || !step.allFinite()) {
        return std::nullopt;
    }
    return step;
}

Estimate moved(const Estimate& from, const VectorXd& step, double length) {
    const Index p = from.theta.size();
    const double scale = from.scale / (1 + length * step[p]);
    return {from.theta + scale * length * step.head(p), scale};
}

struct Trial {
    Expansion there;
    double length = 1;
    bool shortened = false;
};

/// Shortens a step to the minimum of a parabola until the objective falls enough.
template <class Expand>
Trial backtrack(const Expansion& here, const VectorXd& step, double noise, const Expand& expandAt) {
    const double descent = -here.gradient.dot(step);
    const double growth = step[step.size() - 1];
    const double longest =
        growth == 0 ? 1 : std::min(1.0, growth < 0 ? -0.75 / growth : 9 / growth);

    Trial trial{expandAt(longest, true), longest};
    while (trial.length * descent > noise &&
           !(trial.there.objective <= here.objective - 0.1 * trial.length * descent + noise)) {
        const double fall = trial.length * descent;
        const double excess = trial.there.objective - here.objective + fall;
        const double length = trial.length * Interval{0.05, 0.5}.clamp(fall / (2 * excess));
        trial = {expandAt(length, false), length, true};
    }
    return trial;
}

bool areClose(const Estimate& a, const Estimate& b, const Expansion& atA, double n) {
    const Index p = a.theta.size();
    const VectorXd gap = (a.theta - b.theta) / a.scale;
    const double distance =
        gap.dot(atA.hessian.topLeftCorner(p, p).selfadjointView<Eigen::Lower>() * gap);
    return distance < 2e-3 * n && std::abs(a.scale / b.scale - 1) < 0.1 && gap.norm() < 0.2 &&
           atA.objective >= b.objective;
}

} // namespace

Estimate descend(const Problem& problem, const Family& family, Estimate start, bool estimateScale,
                 std::span<const Estimate> known) {
    const auto n = static_cast<double>(problem.rows());
    Expander expander(problem, family);

    Estimate estimate = std::move(start);
    estimate.status = Status::IterationLimit;
    double caution = 0;
    const double leastCaution = family.properties().convex ? 1e-3 : 0.5;
    Expansion here = expander.at(estimate, caution);

    double earlier = infinity;
    for (int iteration = 0; iteration < 10'000; ++iteration) {
        const std::optional<VectorXd> step = newtonStep(here, estimateScale);
        if (!step) {
            if (caution == 1) {
                break;
            }
            caution = std::clamp(10 * caution, leastCaution, 1.0);
            here = expander.at(estimate, caution);
            continue;
        }

        const auto near = std::ranges::find_if(
            known, [&](const Estimate& minimum) { return areClose(estimate, minimum, here, n); });
        if (caution < 0.01 && near != known.end()) {
            return *near;
        }

        // Where the loss all but has a kink, steps zigzag across it long after the last gain.
        const double descent = -here.gradient.dot(*step);
        const bool stalled = iteration % 100 == 99 &&
                             std::exchange(earlier, here.objective) - here.objective < 1e-9 * n;
        if (descent <= 1e-20 * n || stalled) {
            estimate.status = Status::Converged;
            break;
        }

        const double noise = 4e-16 * (n + std::abs(here.objective));
        const double eased = caution > 1e-12 ? caution / 10 : 0;
        auto [there, length, shortened] =
            backtrack(here, *step, noise, [&](double tried, bool isFirst) {
                return expander.at(moved(estimate, *step, tried), isFirst ? eased : caution);
            });

        const bool improved = there.objective <= here.objective + 100 * noise;
        if (improved) {
            estimate = moved(estimate, *step, length);
            estimate.status = Status::IterationLimit;
            here = std::move(there);
        }
        if (!improved || length * descent <= noise) {
            estimate.status = Status::Converged;
            break;
        }
        caution = shortened ? caution : eased;

        if (estimateScale && estimate.scale <= problem.rounding + 1e-14 * estimate.theta.norm()) {
            estimate.status = Status::ZeroScale;
            break;
        }
    }

    estimate.objective = here.objective;
    return estimate;
}

bool isLevelAround(const Problem& problem, const Family& family, const Estimate& minimum) {
    // A slightly smaller scale moves any point that sits on a joint out of the curved piece.
    const Index p = problem.columns();
    const MatrixXd hessian = Expander(problem, family)
                                 .at({minimum.theta, minimum.scale * (1 - 1e-6)}, 0)
                                 .hessian.topLeftCorner(p, p);

    // One step of inverse iteration finds a direction with no curvature, if there is one.
    const double ridge = 1e-12 * (1 + hessian.trace());
    const VectorXd flat =
        ridge * (hessian + ridge * MatrixXd::Identity(p, p)).llt().solve(genericDirection(p));
    if (flat.norm() < 1e-3) {
        return false;
    }

    const auto lossAt = [&](double distance) {
        const VectorXd theta = minimum.theta + distance * minimum.scale * flat.normalized();
        return family.scaledLoss(spanOf(problem.residuals(theta)), minimum.scale);
    };
    const double least = lossAt(0);
    return std::min(lossAt(1e-3), lossAt(-1e-3)) <= least + 1e-13 * (1 + least);
}

} // namespace lab
