#include "core/fit/multistart.h"

#include "core/fit/newton.h"
#include "core/fit/pinball.h"

#include <Eigen/LU>

#include <numeric>

namespace lab {
namespace {

/// The search runs on about this many rows; only the minima that it finds meet all the data.
constexpr Index searchRows = 1500;

/// Every set of p rows if there are few, else a fixed pseudo-random choice of `budget` sets.
std::vector<std::vector<Index>> rowSets(Index n, Index p, Index budget) {
    double all = 1;
    for (Index k = 0; k < p; ++k) {
        all *= static_cast<double>(n - k) / static_cast<double>(k + 1);
    }

    std::vector<std::vector<Index>> sets;
    std::vector<Index> rows(p);
    std::ranges::iota(rows, 0);
    if (all > static_cast<double>(budget)) {
        std::vector<Index> deck(n);
        std::ranges::iota(deck, 0);
        for (Index set = 0; set < budget; ++set) {
            for (Index k = 0; k < p; ++k) {
                const double pick = (genericValue(set * p + k) - 1) * static_cast<double>(n - k);
                std::swap(deck[k], deck[k + static_cast<Index>(pick)]);
            }
            sets.emplace_back(deck.begin(), deck.begin() + p);
        }
        return sets;
    }

    for (Index k = 0; k >= 0;) {
        sets.push_back(rows);
        k = p - 1;
        while (k >= 0 && rows[k] == n - p + k) {
            --k;
        }
        if (k >= 0) {
            std::iota(rows.begin() + k, rows.end(), rows[k] + 1);
        }
    }
    return sets;
}

} // namespace

std::vector<VectorXd> exactFits(const Problem& problem) {
    const Index p = problem.columns();
    const Index budget = std::clamp<Index>(20'000 * p / problem.rows(), 100, p > 20 ? 100 : 1500);

    std::vector<VectorXd> fits;
    Eigen::PartialPivLU<MatrixXd> lu(p);
    MatrixXd x(p, p);
    VectorXd y(p);
    for (const std::vector<Index>& rows : rowSets(problem.rows(), p, budget)) {
        for (Index k = 0; k < p; ++k) {
            x.row(k) = problem.x.row(rows[k]);
            y[k] = problem.y[rows[k]];
        }
        lu.compute(x);
        if (lu.matrixLU().diagonal().cwiseAbs().minCoeff() > 1e-12) {
            fits.emplace_back(lu.solve(y));
        }
    }
    return fits;
}

namespace {

class Search {
public:
    Search(const Problem& given, const Family& assumed, std::optional<double> scale)
        : problem(given),
          family(assumed),
          fixedScale(scale),
          largestX(given.x.cwiseAbs().maxCoeff()) {}

    /// With a share above ν/(ν+1) of the points on a fit, the NLL falls without end as σ → 0.
    /// With exactly that share it has a limit, which competes with the other minima.
    void considerCollapse(const VectorXd& theta, const VectorXd& residuals) {
        const double nu = family.properties().tailIndex;
        const auto n = static_cast<double>(problem.rows());
        const double size = theta.lpNorm<1>();
        const double small =
            problem.rounding + 1e-13 * largestX * size * static_cast<double>(theta.size() + 1);
        const auto surplus = [&](Index on) { return static_cast<double>(on) * (nu + 1) - n * nu; };
        if (fixedScale || surplus((residuals.array().abs() <= small).count()) < -1e-9) {
            return;
        }

        Index on = 0;
        double limit = 0;
        for (Index i = 0; i < problem.rows(); ++i) {
            if (std::abs(residuals[i]) <= problem.tolerance(i, size)) {
                ++on;
            } else {
                limit += (nu + 1) * std::log(std::abs(residuals[i]) / std::sqrt(nu));
            }
        }

        // The more points on the fit, the faster the fall. A tie with a finite σ goes to the limit.
        if (surplus(on) > 1e-9) {
            keep({theta, 0, Status::ZeroScale, unbounded * static_cast<double>(on)});
        } else if (surplus(on) > -1e-9) {
            keep({theta, 0, Status::ZeroScale, limit - 1e-9 * (n + std::abs(limit))});
        }
    }

    void descendFrom(const VectorXd& theta) {
        VectorXd distances = problem.residuals(theta);
        considerCollapse(theta, distances);

        distances = distances.cwiseAbs();
        const auto middle = distances.begin() + (distances.size() + theta.size() - 1) / 2;
        std::nth_element(distances.begin(), middle, distances.end());
        descendFrom(Estimate{theta, fixedScale.value_or(*middle > 0 ? *middle : distances.mean())});
    }

    void descendFrom(const Estimate& start) {
        if (!hasCollapsed() && start.scale > 0) {
            keep(descend(problem, family, start, !fixedScale, minima));
        }
    }

    /// Descends from the few fits that do best at a scale somewhat below the best one so far.
    void tryAll(const std::vector<VectorXd>& fits) {
        const auto smooth = std::ranges::find(minima, Status::Converged, &Estimate::status);
        const double scale = smooth == minima.end() ? 1 : smooth->scale * (fixedScale ? 1 : 0.6);

        std::vector<std::pair<double, const VectorXd*>> ranking;
        for (const VectorXd& theta : fits) {
            const VectorXd residuals = problem.residuals(theta);
            considerCollapse(theta, residuals);
            ranking.emplace_back(family.scaledLoss(spanOf(residuals), scale), &theta);
        }
        std::ranges::sort(ranking);

        // A fit within a fraction of a scale of an earlier start lies in the same valley.
        const Index wanted =
            problem.rows() <= 8 * problem.columns() ? 100 : (problem.rows() <= 200 ? 16 : 4);
        const std::size_t considered = std::min<std::size_t>(ranking.size(), 4 * wanted);
        std::vector<const VectorXd*> tried;
        for (std::size_t k = 0; k < considered && std::ssize(tried) < wanted; ++k) {
            const VectorXd& theta = *ranking[k].second;
            if (std::ranges::none_of(tried, [&](const VectorXd* other) {
                    return (theta - *other).norm() < 0.3 * scale;
                })) {
                tried.push_back(&theta);
                descendFrom(theta);
            }
        }
    }

    bool hasCollapsed() const { return !minima.empty() && minima[0].objective <= unbounded; }

    /// Best first.
    const std::vector<Estimate>& found() const { return minima; }

    Estimate best() const {
        Estimate winner = minima.front();
        const double slack =
            1e-12 * (static_cast<double>(problem.rows()) + std::abs(winner.objective));
        if (winner.status == Status::Converged && minima.size() > 1 &&
            minima[1].objective - winner.objective <= slack) {
            winner.status = Status::NotUnique;
        }
        return winner;
    }

private:
    static constexpr double unbounded = -1e200;

    void keep(Estimate estimate) {
        const bool isNew = std::ranges::none_of(minima, [&](const Estimate& other) {
            return (other.theta - estimate.theta).norm() <= 1e-4 * other.scale &&
                   other.objective <= estimate.objective + 1e-6 && other.status == estimate.status;
        });
        if (isNew) {
            const auto place =
                std::ranges::upper_bound(minima, estimate.objective, {}, &Estimate::objective);
            minima.insert(place, std::move(estimate));
        }
    }

    const Problem& problem;
    const Family& family;
    std::optional<double> fixedScale;
    double largestX;
    std::vector<Estimate> minima;
};

} // namespace

Estimate fitFromManyStarts(const Problem& problem, const Family& family,
                           const Estimate& leastSquares, bool estimateScale) {
    const auto fixedScale = estimateScale ? std::nullopt : std::optional(leastSquares.scale);
    const Problem some = problem.thinned(searchRows + 20 * problem.columns());
    const VectorXd median = minimisePinball(some, 0.5, leastSquares.theta).theta;

    Search search(some, family, fixedScale);
    search.descendFrom(median);
    search.descendFrom(leastSquares.theta);
    search.tryAll(exactFits(some));
    if (some.rows() == problem.rows()) {
        return search.best();
    }

    // A minimum that trails by many standard deviations of the thinned NLL cannot win.
    const double contender =
        search.found().front().objective + 6 * std::sqrt(static_cast<double>(some.rows()));
    Search whole(problem, family, fixedScale);
    for (const Estimate& minimum : search.found()) {
        if (minimum.objective > contender) {
            break;
        }
        whole.considerCollapse(minimum.theta, problem.residuals(minimum.theta));
        whole.descendFrom(minimum);
    }
    whole.considerCollapse(median, problem.residuals(median));

    // Rows that the thinning missed may hold a valley of their own, if they lie far out in x.
    if (whole.found().empty() ||
        problem.x.cwiseAbs().maxCoeff() > 2 * some.x.cwiseAbs().maxCoeff() ||
        whole.found().front().status != Status::Converged) {
        whole.descendFrom(leastSquares.theta);
    }
    return whole.best();
}

} // namespace lab
