#include "core/experiments/efficiency.h"

#include "core/numeric/order.h"
#include "core/scene/scene.h"

#include <cmath>
#include <numeric>

namespace lab {
namespace {

using Cells = std::array<Efficiency::Cell, Efficiency::families>;

Cells compare(const Efficiency& efficiency, std::size_t first, std::size_t last) {
    Cells cells;
    std::array<double, Efficiency::families> spreads{};
    for (std::size_t k = 0; k < cells.size(); ++k) {
        Column errors;
        for (std::size_t i = first; i < last; ++i) {
            if (const double error = efficiency.errors[i].at(k); !std::isnan(error)) {
                errors.push_back(std::abs(error));
            }
        }
        cells.at(k).failed = last - first - errors.size();
        sortAscending(errors);
        errors.resize(errors.size() * 9 / 10);
        spreads.at(k) = errors.empty() ? infinity
                                       : std::inner_product(errors.begin(), errors.end(),
                                                            errors.begin(), 1e-300) /
                                             static_cast<double>(errors.size());
    }
    for (std::size_t k = 0; k < cells.size(); ++k) {
        if (std::isfinite(spreads.at(k))) {
            cells.at(k).precision = std::ranges::min(spreads) / spreads.at(k);
        }
    }
    return cells;
}

} // namespace

void advance(Efficiency& efficiency, const Scene& scene, Pace pace) {
    const Source& source = efficiency.source;
    const std::size_t samples = scene.repetition.mapSamples;
    std::vector<std::shared_ptr<const Family>> families;
    for (const FamilyKind& kind : familyKinds()) {
        families.push_back(FamilyChoice::standard(kind).make());
    }

    efficiency.errors.extend(samples * Efficiency::families, pace, [&](std::size_t i) {
        const Sample sample =
            source.draw(i % samples + 1, source.world.n, *families.at(i / samples));
        std::array<double, Efficiency::families> errors{};
        for (std::size_t k = 0; k < errors.size(); ++k) {
            const Fit result = fit(sample, *families.at(k), source.options);
            errors.at(k) = succeeded(result)
                               ? result.coefficients[source.coefficient] - source.truth
                               : std::nan("");
        }
        return errors;
    });

    // All rows but the last were complete before.
    efficiency.cells.resize(std::max<std::size_t>(1, efficiency.cells.size()) - 1);
    for (std::size_t first = efficiency.cells.size() * samples;
         first + 10 <= efficiency.errors.size(); first += samples) {
        efficiency.cells.push_back(
            compare(efficiency, first, std::min(first + samples, efficiency.errors.size())));
    }
}

} // namespace lab
