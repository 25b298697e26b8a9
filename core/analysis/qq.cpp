#include "core/analysis/qq.h"

#include "core/numeric/order.h"
#include "core/numeric/special.h"

#include <cmath>

namespace lab {
namespace {

/// All ranks if there are at most `count`; else that many, closer together in the tails.
std::vector<std::size_t> chosenRanks(std::size_t n, std::size_t count) {
    std::vector<std::size_t> ranks;
    const double reach = std::log(static_cast<double>(n));
    for (const double logit : evenlySpaced({-reach, reach}, static_cast<int>(std::min(n, count)))) {
        const auto spaced =
            static_cast<std::size_t>(static_cast<double>(n) / (1 + std::exp(-logit)));
        const std::size_t remaining = std::min(n, count) - ranks.size();
        ranks.push_back(
            std::min(n - remaining, ranks.empty() ? 0 : std::max(spaced, ranks.back() + 1)));
    }
    ranks.back() = n - 1;
    return ranks;
}

/// Fitting location and scale pulls the residuals towards the family, which takes
/// ∫ gᵀI⁻¹g / (u(1−u)) du off the mean discrepancy, with g = (f, z·f) (Durbin, 1973).
void setExpectedDiscrepancies(QqFrame& frame, const Family& family) {
    if (std::isinf(family.information())) {
        return;
    }

    constexpr int count = 200;

    struct Node {
        double z;
        double weight;
        double density;
        double slope;
    };

    std::vector<Node> nodes;
    for (const double logit : evenlySpaced({-8, 8}, count)) {
        const double u = 1 / (1 + std::exp(-logit));
        const double z = family.quantile(u);
        nodes.push_back({z, u * (1 - u), family.density(z), family.terms(z).slope});
    }

    // About this centre the estimates of location and scale are uncorrelated, so I is diagonal.
    double moment = 0;
    double mass = 0;
    for (const Node& node : nodes) {
        moment += node.weight * node.slope * (node.slope * node.z - 1);
        mass += node.weight * node.slope * node.slope;
    }
    double location = 0;
    double scale = 0;
    double scaleInformation = 0;
    for (const Node& node : nodes) {
        const double z = node.z - moment / mass;
        location += std::pow(node.density, 2);
        scale += std::pow(z * node.density, 2);
        scaleInformation += std::pow(node.slope * z - 1, 2) * node.weight;
    }
    const double step = 16.0 / (count - 1);
    frame.atFixedScale = std::max(0.4, 1 - step * location / family.information());
    frame.atFittedScale = std::max(0.3, frame.atFixedScale - scale / scaleInformation);
}

/// The mean squared distance of the points from the line, in standard deviations of each. It is
/// close to the Anderson–Darling statistic.
double discrepancy(std::span<const double> sorted, const Family& family, double scale) {
    const auto n = static_cast<double>(sorted.size());
    const std::vector<std::size_t> ranks = spreadRows(sorted.size(), 400);

    double total = 0;
    for (const std::size_t rank : ranks) {
        const double expected = (static_cast<double>(rank) + 1) / (n + 1);
        const double gap = family.cdf(sorted[rank] / scale) - expected;
        total += gap * gap * (n + 2) / (expected * (1 - expected));
    }
    return total / static_cast<double>(ranks.size());
}

/// Measures of a distribution's form from five of its quantiles.
struct Form {
    double width;
    double tails;
    double skew;
};

template <class Quantile>
Form formOf(const Quantile& quantile, double tail) {
    const double inner = quantile(0.75) - quantile(0.25);
    const double outer = quantile(1 - tail) - quantile(tail);
    return {std::log(inner), std::log(outer / inner),
            (quantile(1 - tail) + quantile(tail) - 2 * quantile(0.5)) / outer};
}

QqVerdict kindOfDeparture(std::span<const double> sorted, const Family& family, double scale) {
    const double tail = std::max(0.01, 2.5 / static_cast<double>(sorted.size()));
    const Form seen = formOf([&](double p) { return quantileOfSorted(sorted, p) / scale; }, tail);
    const Form due = formOf([&](double p) { return family.quantile(p); }, tail);

    const double tails = seen.tails - due.tails;
    const double skew = seen.skew - due.skew;
    const double width = seen.width - due.width;
    if (std::abs(skew) > std::max(0.2, 0.6 * std::abs(tails))) {
        return skew > 0 ? QqVerdict::SkewedUp : QqVerdict::SkewedDown;
    }
    if (tails < 0.5 && std::abs(width) > 0.2 && std::abs(width + tails / 2) > std::abs(tails)) {
        return width > 0 ? QqVerdict::Wider : QqVerdict::Narrower;
    }
    if (std::abs(tails) > 0.08) {
        return tails > 0 ? QqVerdict::HeavierTails : QqVerdict::LighterTails;
    }
    return QqVerdict::Different;
}

} // namespace

QqFrame qqFrame(const Family& family, std::size_t n) {
    QqFrame frame{.n = n, .ranks = chosenRanks(n, 500)};
    for (const std::size_t rank : frame.ranks) {
        frame.quantiles.push_back(family.quantile(plottingPosition(rank, n)));
    }

    // The CDF of the k-th smallest of n values has the distribution Beta(k, n + 1 − k).
    for (const std::size_t rank : chosenRanks(n, 41)) {
        const auto bound = [&](double probability) {
            return family.quantile(betaQuantile(static_cast<double>(rank + 1),
                                                static_cast<double>(n - rank), probability));
        };
        frame.band.push_back(
            {family.quantile(plottingPosition(rank, n)), {bound(0.025), bound(0.975)}});
    }

    setExpectedDiscrepancies(frame, family);
    return frame;
}

QqVerdict judgeResiduals(std::span<const double> sorted, const Family& family, double scale,
                         const QqFrame& frame, std::size_t coefficients, bool fixedScale) {
    if (sorted.size() < std::max<std::size_t>(15, 7 * coefficients)) {
        return QqVerdict::TooFew;
    }
    if (discrepancy(sorted, family, scale) >
        2.9 * (fixedScale ? frame.atFixedScale : frame.atFittedScale)) {
        return kindOfDeparture(sorted, family, scale);
    }

    // Bounded noise puts its extremes on the edge; only a point beyond it is too far.
    const double tail =
        std::min(family.cdf(sorted.front() / scale), 1 - family.cdf(sorted.back() / scale));
    const bool tooFar = family.properties().bounded
                            ? std::isinf(family.scaledLoss(sorted, scale))
                            : tail * static_cast<double>(sorted.size()) < 0.003;
    return tooFar ? QqVerdict::FarPoint : QqVerdict::Consistent;
}

double plottingPosition(std::size_t rank, std::size_t n) {
    return (static_cast<double>(rank) + 0.6825) / (static_cast<double>(n) + 0.365);
}

} // namespace lab
