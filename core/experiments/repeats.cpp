#include "core/experiments/repeats.h"

#include "core/numeric/order.h"
#include "core/scene/scene.h"

#include <cmath>
#include <numeric>
#include <ranges>

namespace lab {
namespace {

using Families = std::vector<std::shared_ptr<const Family>>;

Repeats::Row trial(const Source& source, const Sample& sample, const Families& families) {
    Repeats::Row row;
    for (std::size_t k = 0; k < families.size(); ++k) {
        const Fit result = fit(sample, *families[k], source.options);
        Repeats::Outcome& outcome = row.outcomes.at(k);
        outcome.failed = !succeeded(result);
        if (outcome.failed) {
            continue;
        }

        outcome.slope = result.coefficients[source.coefficient];
        outcome.scale = static_cast<float>(result.scale.value_or(1) / source.world.scale);
        outcome.hasInterval = !result.intervals.empty();
        outcome.covers =
            outcome.hasInterval && result.intervals[source.coefficient].contains(source.truth);
        if (row.unitError == 0) {
            for (const std::vector<double>& column : result.spread) {
                row.unitError = std::hypot(
                    row.unitError, result.curve.basis.coefficients(column)[source.coefficient]);
            }
        }
    }
    return row;
}

std::optional<Measured> shareOf(double part, double whole) {
    if (whole == 0) {
        return std::nullopt;
    }

    // Laplace's rule keeps the error above 0 where every sample so far agrees.
    const double eased = (part + 1) / (whole + 2);
    return Measured{part / whole, std::sqrt(eased * (1 - eased) / whole)};
}

void addMoments(Repeats::Summary& summary, const Column& slopes) {
    const auto count = static_cast<double>(slopes.size());
    const double mean = std::accumulate(slopes.begin(), slopes.end(), 0.0) / count;
    double squares = 0;
    for (const double slope : slopes) {
        squares += (slope - mean) * (slope - mean);
    }
    summary.mean = Measured{mean, 0};
    if (count < 2) {
        return;
    }

    double kurtosis = 0;
    for (const double slope : slopes) {
        kurtosis +=
            squares > 0 ? count * std::pow((slope - mean) * (slope - mean) / squares, 2) : 0;
    }
    summary.deviation = std::sqrt(squares / (count - 1));
    summary.deviationError =
        *summary.deviation *
        std::sqrt(std::max(0.0, kurtosis - (count - 3) / (count - 1)) / (4 * count));
    summary.mean->error = *summary.deviation / std::sqrt(count);
}

/// One sample's share in "came closest": losses that tie split it.
double closeness(const Repeats& repeats, const Repeats::Row& row, std::size_t loss,
                 std::size_t losses) {
    const auto errorOf = [&](std::size_t k) {
        return row.outcomes.at(k).failed
                   ? infinity
                   : std::abs(row.outcomes.at(k).slope - repeats.source.truth);
    };
    int ties = 0;
    for (std::size_t k = 0; k < losses; ++k) {
        if (errorOf(k) < errorOf(loss) * (1 - 1e-9)) {
            return 0;
        }
        ties += errorOf(k) <= errorOf(loss) * (1 + 1e-9) ? 1 : 0;
    }
    return 1.0 / ties;
}

/// Returns the slopes too.
Column summarise(Repeats::Summary& summary, const Repeats& repeats, std::size_t loss,
                 std::size_t losses) {
    Column slopes;
    double squares = 0;
    double closest = 0;
    double intervals = 0;
    double covered = 0;
    for (std::size_t i = 0; i < repeats.rows.size(); ++i) {
        if (const Repeats::Outcome& outcome = repeats.rows[i].outcomes.at(loss); !outcome.failed) {
            slopes.push_back(outcome.slope);
            squares += std::pow(outcome.scale * repeats.source.world.scale, 2);
            closest += closeness(repeats, repeats.rows[i], loss, losses);
            intervals += outcome.hasInterval ? 1 : 0;
            covered += outcome.covers ? 1 : 0;
        }
    }
    summary.failed = repeats.rows.size() - slopes.size();
    summary.closest = shareOf(closest, static_cast<double>(repeats.rows.size()));
    summary.coverage = shareOf(covered, intervals);
    if (!slopes.empty()) {
        addMoments(summary, slopes);
        summary.squaredScale = summary.loss.kind->labels
                                   ? std::nullopt
                                   : std::optional(squares / static_cast<double>(slopes.size()));
    }
    return slopes;
}

double meanUnitError(const Repeats& repeats) {
    double sum = 0;
    double count = 0;
    for (std::size_t i = 0; i < repeats.rows.size(); ++i) {
        sum += repeats.rows[i].unitError;
        count += repeats.rows[i].unitError > 0 ? 1 : 0;
    }
    return count > 0 ? sum / count : 1;
}

/// How far from the truth the bulk of the estimates lies. A few do not count, or the axis would
/// jump.
double reachOf(Column slopes, double truth) {
    for (double& slope : slopes) {
        slope = std::abs(slope - truth);
    }
    sortAscending(slopes);
    return slopes.empty()
               ? 0
               : std::min(quantileOfSorted(slopes, 0.995), 5 * quantileOfSorted(slopes, 0.5));
}

Histogram countsOver(const Column& slopes, Interval range, int bins) {
    Histogram counts{range.low, range.width() / bins, Column(bins)};
    for (const double slope : slopes) {
        if (range.contains(slope)) {
            ++counts.densities[std::min(bins - 1, static_cast<int>(range.shareOf(slope) * bins))];
        } else {
            ++(slope < range.low ? counts.below : counts.above);
        }
    }
    return counts;
}

} // namespace

std::size_t Repeats::sampleNear(std::size_t loss, double slope) const {
    const auto distance = [&](std::size_t i) {
        const Outcome& outcome = rows[i].outcomes.at(loss);
        return outcome.failed ? infinity : std::abs(outcome.slope - slope);
    };
    std::size_t nearest = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        nearest = distance(i) < distance(nearest) ? i : nearest;
    }
    return nearest + 1;
}

void advance(Repeats& repeats, const Scene& scene, Pace pace) {
    const Source& source = repeats.source;
    const World& world = source.world;
    const std::shared_ptr<const Family> noise = world.noise.make();
    const std::vector<FamilyChoice> losses = scene.compared();
    const auto families =
        losses | std::views::transform(&FamilyChoice::make) | std::ranges::to<std::vector>();

    repeats.curves.extend(
        std::min(scene.viewpoint.samples, Repeats::drawnCurves), pace, [&](std::size_t i) {
            const Sample sample = source.draw(i + 1, world.n, *noise);
            std::vector<std::optional<Curve>> curves;
            for (const auto& family : families) {
                const Fit result = fit(sample, *family, source.options);
                curves.push_back(succeeded(result) ? std::optional(result.curve) : std::nullopt);
            }
            return curves;
        });
    repeats.rows.extend(scene.viewpoint.samples, pace, [&](std::size_t i) {
        return trial(source, source.draw(i + 1, world.n, *noise), families);
    });

    const double scale = world.noise.kind->labels ? 1 : world.scale;
    const double unit = scale * meanUnitError(repeats);
    const bool theoryHolds =
        world.keepsAssumptions() && !source.options.prior && std::isfinite(noise->information()) &&
        (source.data || (source.options.terms.degree > 0 && source.options.terms.intercept)) &&
        source.options.fixedScale.value_or(scale) == scale;
    double reach = 4.5 * unit * (std::isfinite(noise->information()) ? noise->unitError() : 0.5);
    std::vector<Column> slopes;
    repeats.summaries.clear();
    for (std::size_t k = 0; k < losses.size(); ++k) {
        Repeats::Summary& summary = repeats.summaries.emplace_back(Repeats::Summary{losses[k]});
        slopes.push_back(summarise(summary, repeats, k, losses.size()));
        reach = std::max(reach, reachOf(slopes.back(), source.truth));
        summary.fisherError = theoryHolds && losses[k] == world.noise
                                  ? std::optional(unit * noise->unitError())
                                  : std::nullopt;
    }

    const double step = roundStep(std::max(reach, 1e-12 * std::abs(source.truth)) / 3);
    reach = step * std::max(1.0, std::ceil(reach / step));
    repeats.range = {source.truth - reach, source.truth + reach};
    for (std::size_t k = 0; k < losses.size(); ++k) {
        repeats.summaries[k].counts =
            countsOver(slopes[k], repeats.range, repeats.rows.size() > 2000 ? 81 : 41);
    }
}

} // namespace lab
