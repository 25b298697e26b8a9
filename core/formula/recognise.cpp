#include "core/formula/verdict.h"
#include "core/numeric/special.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace lab {

std::optional<Likeness> recognise(const LossShape& shape, const Verdict& verdict) {
    Polyline samples;
    for (const double p :
         {1e-5, 0.001, 0.02, 0.1, 0.2, 0.3, 0.42, 0.58, 0.7, 0.8, 0.9, 0.98, 0.999, 1 - 1e-5}) {
        const double r = verdict.quantile(p);
        samples.push_back({r, verdict.b * static_cast<double>(shape.at(r) - verdict.floor)});
    }

    // Every family has ρ(0) = 0, so the height of the peak gives the scale.
    const double median = verdict.quantile(0.5);
    const double area = std::exp(verdict.b * verdict.floor - verdict.a.value_or(0));
    const auto placed = [&](const FamilyChoice& choice) {
        const std::shared_ptr<const Family> family = choice.make();
        const Likeness likeness{choice, family->properties().symmetric ? median : verdict.mode,
                                area / std::exp(family->logNormaliser())};
        double misfit = 0;
        for (const Point sample : samples) {
            misfit += std::pow(
                family->loss((sample.x - likeness.location) / likeness.scale) - sample.y, 2);
        }
        return std::pair(std::fmin(misfit, 1e100), likeness);
    };

    // Families with no shape come first, since the others hold them as special cases.
    for (const bool shaped : {false, true}) {
        for (const FamilyKind& kind : familyKinds()) {
            if (kind.shape.has_value() != shaped) {
                continue;
            }
            double value = 0;
            if (shaped) {
                const Interval allowed = kind.shape->range.allowed;
                const auto misfitAt = [&](double power) {
                    return placed({&kind, allowed.clamp(std::exp(power))}).first;
                };
                const std::vector<double> powers = evenlySpaced(
                    {std::log(std::max(1e-3, allowed.low)), std::log(allowed.high)}, 60);
                const double near = std::ranges::min(powers, {}, misfitAt);
                const double step = powers[1] - powers[0];
                const double best =
                    allowed.clamp(std::exp(minimumOf(misfitAt, {near - step, near + step})));
                value = parseNumber(fmt::format("{:.7g}", best)).value_or(best);
            }
            if (auto [misfit, likeness] = placed({&kind, value}); misfit < 1e-9) {
                likeness.location =
                    std::abs(likeness.location) < 1e-8 * likeness.scale ? 0 : likeness.location;
                return likeness;
            }
        }
    }
    return std::nullopt;
}

} // namespace lab
