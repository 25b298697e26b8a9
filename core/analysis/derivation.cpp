#include "core/analysis/derivation.h"

#include <algorithm>
#include <numeric>

namespace lab {
namespace {

Column shifted(const Ridges& ridges, double share) {
    Column residuals(ridges.size());
    for (std::size_t i = 0; i < residuals.size(); ++i) {
        residuals[i] = ridges.z[i] - share * ridges.across[i];
    }
    return residuals;
}

/// How far the slice runs each way, in units of the ridges: well past where the likelihood matters.
double reachOf(const Ridges& unit, const Family& family, double scale) {
    if (!family.properties().bounded) {
        const double squares =
            std::inner_product(unit.across.begin(), unit.across.end(), unit.across.begin(), 0.0);
        return (family.properties().labels ? 9 : 4) * scale * family.unitError() /
               std::sqrt(squares);
    }

    Interval possible{-infinity, infinity};
    for (std::size_t i = 0; i < unit.size(); ++i) {
        if (unit.across[i] != 0) {
            possible = possible.within(Interval{}
                                           .including((unit.z[i] - scale) / unit.across[i])
                                           .including((unit.z[i] + scale) / unit.across[i]));
        }
    }
    return 2 * std::max(-possible.low, possible.high);
}

/// As a program with no logarithms would. Once it is 0 or ∞ it stays so.
double plainProduct(const Column& residuals, const Family& family, double scale) {
    double product = 1;
    for (std::size_t i = 0; i < residuals.size() && product > 0 && product < infinity; ++i) {
        product *= family.density(residuals[i], scale);
    }
    return product;
}

void addPlace(Derivation& result, const Column& residuals, const Family& family, bool overScale) {
    const double scale = result.scale;
    for (std::size_t i = 0; i < result.points.size(); ++i) {
        Derivation::OnePoint& point = result.points[i];
        point.residual.push_back(residuals[i]);
        point.density.push_back(family.density(residuals[i], scale));
        point.logDensity.push_back(-family.negativeLogDensity(residuals[i], scale));
        point.loss.push_back(family.pointLoss(residuals[i], scale));
    }

    const double loss = family.scaledLoss(residuals, scale);
    result.nll.push_back(result.constant + loss);
    result.sum.push_back(loss * family.riskPerLoss(scale));
    result.product.push_back(std::isinf(loss) ? 0 : plainProduct(residuals, family, scale));
    if (overScale) {
        result.bestScale.push_back(family.bestScale(residuals, scale));
        result.profileNll.push_back(
            family.negativeLogLikelihood(residuals, result.bestScale.back()));
    }
}

} // namespace

Derivation derive(const Sample& sample, const Family& family, const Fit& fit, bool overScale) {
    const Plane plane = planeThrough(fit, true);
    const auto n = static_cast<double>(sample.size());
    Derivation result{.coefficient = plane.xIndex, .scale = heldScale(family, fit)};
    result.widened = result.scale != fit.scale.value_or(1);
    result.constant = n * (std::log(result.scale) + family.logNormaliser());
    result.points.resize(std::min<std::size_t>(sample.size(), 10));

    const Ridges unit = unitRidges(sample, family, plane);
    const double reach = reachOf(unit, family, result.scale);
    const int count = n > 20'000 ? 41 : 161;
    for (const double share : evenlySpaced({-reach, reach}, count)) {
        result.places.push_back(plane.origin.x + share);
        addPlace(result, shifted(unit, share), family, overScale);
    }

    if (overScale) {
        const double best = result.bestScale[result.indexOf(0)];
        for (const double power : evenlySpaced({-1, 1}, count)) {
            const double scale = best * std::exp(0.7 * power);
            result.nllByScale.push_back({scale, family.negativeLogLikelihood(unit.z, scale)});
        }
    }
    return result;
}

} // namespace lab
