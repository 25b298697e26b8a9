#include "core/fit/typed_loss.h"

#include "core/families/rounded.h"
#include "core/fit/multistart.h"
#include "core/fit/newton.h"
#include "core/fit/pinball.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace lab {
namespace {

/// The NLL, less its constant, of θ followed by log σ.
struct Objective {
    const Problem& problem;
    const Family& family;
    bool estimateScale;

    Estimate operator()(const VectorXd& v) const {
        Estimate estimate{v.head(problem.columns()), std::exp(v[problem.columns()])};
        const double value =
            static_cast<double>(problem.rows()) * v[problem.columns()] +
            family.scaledLoss(spanOf(problem.residuals(estimate.theta)), estimate.scale);
        estimate.objective = std::isnan(value) ? infinity : value;
        return estimate;
    }
};

VectorXd packed(const Estimate& estimate) {
    return (VectorXd(estimate.theta.size() + 1) << estimate.theta, std::log(estimate.scale))
        .finished();
}

/// With the step sizes of Gao and Han (2012), which suit more dimensions.
Estimate nelderMead(const Objective& objective, const Estimate& start, double size,
                    double tolerance) {
    const Index free = start.theta.size() + (objective.estimateScale ? 1 : 0);
    const auto d = static_cast<double>(std::max<Index>(2, free));
    std::vector<Estimate> corners{start};
    for (Index j = 0; j < free; ++j) {
        corners.push_back(
            objective(packed(start) + (j < start.theta.size() ? size : size / start.scale / 2) *
                                          VectorXd::Unit(start.theta.size() + 1, j)));
    }

    for (Index step = 0; step < 400 * free; ++step) {
        std::ranges::sort(corners, {}, &Estimate::objective);
        Estimate& worst = corners.back();
        if (worst.objective - corners[0].objective <= tolerance) {
            break;
        }
        VectorXd centre = VectorXd::Zero(start.theta.size() + 1);
        for (Index j = 0; j < free; ++j) {
            centre += packed(corners[j]) / static_cast<double>(free);
        }
        const auto along = [&](double share) {
            return objective(centre + share * (centre - packed(worst)));
        };

        const Estimate mirrored = along(1);
        if (mirrored.objective < corners[0].objective) {
            worst = std::ranges::min(mirrored, along(1 + 2 / d), {}, &Estimate::objective);
        } else if (mirrored.objective < corners[free - 1].objective) {
            worst = mirrored;
        } else if (Estimate nearer =
                       along((mirrored.objective < worst.objective ? 1 : -1) * (0.75 - 0.5 / d));
                   nearer.objective < std::min(mirrored.objective, worst.objective)) {
            worst = std::move(nearer);
        } else {
            for (Index j = 1; j <= free; ++j) {
                corners[j] = objective(packed(corners[0]) +
                                       (1 - 1 / d) * (packed(corners[j]) - packed(corners[0])));
            }
        }
    }
    return std::ranges::min(corners, {}, &Estimate::objective);
}

/// Newton's method, with any kinks rounded off less and less.
Estimate byNewton(const Objective& objective, Estimate estimate, double size, double precision) {
    const auto& [problem, family, estimateScale] = objective;
    if (family.properties().kinks.empty()) {
        return descend(problem, family, estimate, estimateScale);
    }
    for (int stage = 0; std::pow(100, -stage) >= precision && estimate.status != Status::ZeroScale;
         ++stage) {
        const double reach = std::pow(10, -stage) * size / estimate.scale;
        estimate = descend(problem, *withRoundedKinks(family, reach), estimate, estimateScale);
    }
    estimate.objective = objective(packed(estimate)).objective;
    return estimate;
}

/// Restarts until that gains no more than `precision` for each point.
Estimate improve(const Objective& objective, Estimate estimate, double size, double precision) {
    // Nelder and Mead's search copes with cusps and walls, but only in a few dimensions.
    if (objective.family.properties().kinks.empty() || objective.problem.columns() > 3) {
        const Estimate end = byNewton(objective, estimate, size, precision);
        if (end.status != Status::IterationLimit && end.objective <= estimate.objective + 1e-6) {
            return end;
        }
    }

    const double tolerance = precision * static_cast<double>(objective.problem.rows());
    for (int restart = 0; restart < 30; ++restart) {
        const double before = estimate.objective;
        estimate = nelderMead(objective, estimate, restart % 2 == 0 ? size : -size / 30, tolerance);
        if (before - estimate.objective <= 10 * tolerance) {
            return estimate;
        }
    }
    estimate.status = Status::IterationLimit;
    return estimate;
}

/// At the σ, or if σ is fixed the shift towards the loss's minimum, that makes the start finite.
Estimate prepared(const Objective& objective, const VectorXd& theta, double scale,
                  const VectorXd& lift) {
    Estimate start;
    for (int doubling = 0;
         doubling < (objective.estimateScale ? 40 : 1) && std::isinf(start.objective);
         ++doubling, scale *= 2) {
        start =
            objective(packed({theta - objective.family.properties().mode * scale * lift, scale}));
    }
    return start;
}

bool isLevel(const Objective& objective, const Estimate& best, double size) {
    for (Index j = 0; j < 2 * best.theta.size(); ++j) {
        const VectorXd step =
            (j % 2 == 0 ? size : -size) * VectorXd::Unit(best.theta.size() + 1, j / 2);
        if (objective(packed(best) + step).objective <=
            best.objective + 1e-13 * std::abs(best.objective)) {
            return true;
        }
    }
    return false;
}

} // namespace

Estimate fitTyped(const Problem& problem, const Family& family, const Estimate& leastSquares,
                  bool estimateScale) {
    const Problem some = problem.thinned(1000 + 20 * problem.columns());
    const Objective rough{some, family, estimateScale};
    const VectorXd median = minimisePinball(some, 0.5, leastSquares.theta).theta;
    const double typical = some.residuals(median).cwiseAbs().mean();
    const double spread = typical > 0 ? typical : leastSquares.scale;
    const double scale = estimateScale
                             ? 1.5 * spread / (family.quantile(0.75) - family.quantile(0.25))
                             : leastSquares.scale;
    const VectorXd lift =
        (some.x.transpose() * some.x).ldlt().solve(some.x.colwise().sum().transpose());

    std::vector<Estimate> starts;
    for (const VectorXd& theta : exactFits(some)) {
        starts.push_back(prepared(rough, theta, scale, lift));
    }
    std::ranges::sort(starts, {}, &Estimate::objective);
    starts.resize(std::min<std::size_t>(starts.size(), 4));
    starts.insert(starts.end(), {prepared(rough, median, scale, lift),
                                 prepared(rough, leastSquares.theta, scale, lift)});

    Estimate best{leastSquares.theta, scale};
    for (const Estimate& start : starts) {
        if (std::isfinite(start.objective) && !family.properties().falls) {
            best = std::ranges::min(best, improve(rough, start, spread, 1e-6), {},
                                    &Estimate::objective);
        }
    }
    if (best.status == Status::ZeroScale || (estimateScale && best.scale < 1e-11 * scale)) {
        return {best.theta, 0, Status::ZeroScale};
    }

    const Objective whole{problem, family, estimateScale};
    best = prepared(whole, best.theta, best.scale, 0 * lift);
    if (family.properties().falls || !std::isfinite(best.objective)) {
        return {leastSquares.theta, scale, Status::Unidentified};
    }
    best = improve(whole, best, spread / 20, 1e-12);
    best.status = best.status == Status::Converged && isLevel(whole, best, 1e-2 * spread)
                      ? Status::NotUnique
                      : best.status;
    return best;
}

} // namespace lab
