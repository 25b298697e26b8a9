#include "core/formula/verdict.h"

#include "core/formula/tails.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lab {
namespace {

using Tails = std::array<Tail, 2>;

std::size_t count(const Tails& tails, Tail::Kind kind) {
    return std::ranges::count(tails, kind, &Tail::kind);
}

std::string sideOf(const Tails& tails, Tail::Kind kind) {
    if (count(tails, kind) == 2) {
        return "on both sides";
    }
    return tails[0].kind == kind ? "on the left" : "on the right";
}

/// Why no b will do, or nothing.
std::string obstacleIn(const Tails& tails) {
    if (count(tails, Tail::Falling) > 0) {
        return fmt::format("the loss falls without end {}", sideOf(tails, Tail::Falling));
    }
    if (count(tails, Tail::Flat) == 2) {
        return "the loss is bounded";
    }
    if (count(tails, Tail::Flat) == 1) {
        return fmt::format("the loss flattens out {}", sideOf(tails, Tail::Flat));
    }
    return count(tails, Tail::Slow) > 0
               ? fmt::format("the loss grows more slowly than log|r| {}", sideOf(tails, Tail::Slow))
               : "";
}

/// Why nothing can be said, or nothing.
std::string doubtAbout(const LossShape& shape, const Tails& tails) {
    for (const Wide place : shape.landmarks) {
        if (runawayAt(shape, place, 1) < 0 || runawayAt(shape, place, -1) < 0) {
            return fmt::format("the loss falls to −∞ at r = {}",
                               formatShort(static_cast<double>(place)));
        }
    }
    for (const int side : {0, 1}) {
        if (tails.at(side).kind == Tail::Undefined) {
            return fmt::format(
                "the loss is not defined for r {} {}", side == 0 ? "below" : "above",
                formatShort(std::round(1e9 * static_cast<double>(tails.at(side).end)) / 1e9));
        }
    }
    return count(tails, Tail::Unclear) > 0 ? "the loss settles into no pattern far out" : "";
}

std::string describeDensity(const Verdict& verdict) {
    std::string name;
    if (const std::optional<Likeness>& like = verdict.likeness) {
        const FamilyKind& kind = *like->family.kind;
        name = fmt::format(": {} noise of scale {}", kind.noiseTitle, formatShort(like->scale));
        name += kind.shape ? fmt::format(" and {} = {}", kind.shape->symbol,
                                         formatShort(like->family.shape))
                           : "";
    }
    std::string mean = "Its tails are too heavy for a mean, so E[ε] = 0 fails.";
    if (verdict.mean) {
        mean = *verdict.mean == 0
                   ? "Its mean is 0, so E[ε] = 0 holds."
                   : fmt::format("Its mean is {}, so E[ε] = 0 fails.", formatShort(*verdict.mean));
    }
    return fmt::format("This is a density, with a = {}{}. {}",
                       formatShort(verdict.a.value_or(0), 5), name, mean);
}

/// Adds what lies beyond the ends to the mass and the mean. False if that is too much to estimate.
bool normalise(Verdict& verdict, const LossShape& shape, const Tails& tails) {
    double total = verdict.mass->total();
    double moment = verdict.mass->moment(verdict.mode);
    double unknown = 0;
    for (const Tail& tail : tails) {
        const double reach =
            Interval{-1e60, 1e60}.clamp(static_cast<double>(tail.end)) - verdict.mode;
        const double rest =
            std::abs(reach) *
            std::exp(-verdict.b *
                     static_cast<double>(shape.at(verdict.mode + 0.999999999999L * reach) -
                                         verdict.floor));
        const double power = verdict.b * tail.index;
        if (tail.kind == Tail::Power) {
            total += rest / (power - 1);
            moment += power > 2 ? rest * reach / (power - 2) : 0;
            unknown += tail.exact ? 0 : 1e-3 * rest / (power - 1);
        } else if (tail.kind == Tail::Light) {
            unknown += rest;
        }
    }
    if (!(total > 0 && unknown < 1e-7 * total)) {
        return false;
    }

    verdict.a = verdict.b * verdict.floor - std::log(total);
    if (verdict.tailIndex > 1 + 1e-9) {
        const double mean = verdict.mode + moment / total;
        verdict.mean = std::abs(mean) < 1e-8 * total ? 0 : mean;
    }
    return true;
}

Verdict decided(Verdict verdict, Verdict::Kind kind, const std::string& cause) {
    verdict.kind = kind;
    verdict.sentence = kind == Verdict::None
                           ? fmt::format("No b will do: {}, so the integral runs away.", cause)
                           : fmt::format("Undecided: {}.", cause);
    verdict.leastB.reset();
    return verdict;
}

} // namespace

double Verdict::cdf(double r) const {
    return mass->upTo(r) / mass->total();
}

double Verdict::quantile(double probability) const {
    return mass->placeOf(probability * mass->total());
}

std::string_view verdictName(Verdict::Kind kind) {
    constexpr std::array names{"density", "needs-larger-b", "none", "undecided"};
    return names.at(kind);
}

Verdict judgeLoss(LossShape shape, double b) {
    addMinima(shape);
    Verdict verdict{.b = b, .landmarks = {shape.landmarks.begin(), shape.landmarks.end()}};
    const auto height = [&](Wide r) {
        const Wide value = shape.at(r);
        return std::isfinite(value) ? value : infinity;
    };
    const Wide landmark = std::ranges::min(shape.landmarks, {}, height);
    const Wide knot = std::ranges::min(shape.knots(1e30), {}, height);
    if (std::isinf(height(knot))) {
        return decided(verdict, Verdict::Undecided, "the loss is infinite or undefined everywhere");
    }

    const bool atLandmark = std::isfinite(height(landmark)) &&
                            (std::abs(knot) > 1e29 || height(landmark) < height(knot) + 1e-12);
    const Wide mode = atLandmark ? landmark : knot;
    verdict.mode = static_cast<double>(mode);
    verdict.floor = static_cast<double>(height(mode));
    const Tails tails{tailOf(shape, mode, -1), tailOf(shape, mode, 1)};
    verdict.falls = count(tails, Tail::Falling) > 0;
    const std::string doubt = doubtAbout(shape, tails);
    if (!verdict.falls && doubt.empty()) {
        verdict.mass = Mass::of(shape, b, verdict.floor, std::max<Wide>(-1e60, tails[0].end),
                                std::min<Wide>(1e60, tails[1].end));
    }

    if (const std::string obstacle = obstacleIn(tails);
        !obstacle.empty() && count(tails, Tail::Undefined) == 0) {
        return decided(verdict, Verdict::None, obstacle);
    }
    if (!doubt.empty()) {
        return decided(verdict, Verdict::Undecided, doubt);
    }

    verdict.leastB = 0;
    for (const Tail& tail : tails) {
        if (tail.kind == Tail::Power && !tail.exact && std::abs(b * tail.index - 1) < 0.01) {
            return decided(verdict, Verdict::Undecided,
                           "b is too close to the least that could do");
        }
        if (tail.kind == Tail::Power) {
            verdict.leastB = std::max(*verdict.leastB, 1 / tail.index);
            verdict.tailIndex = std::min(verdict.tailIndex, b * tail.index - 1);
        }
    }
    if (verdict.tailIndex < 1e-9) {
        verdict.kind = Verdict::NeedsLargerB;
        verdict.sentence =
            fmt::format("The tails are too heavy at b = {}; this is a density only for b above {}.",
                        formatShort(b), formatShort(*verdict.leastB));
        return verdict;
    }

    if (!verdict.mass || !normalise(verdict, shape, tails)) {
        return decided(verdict, Verdict::Undecided,
                       "the loss has gaps, or is too rough or too wide to integrate");
    }
    verdict.kind = Verdict::Density;
    verdict.likeness = recognise(shape, verdict);
    verdict.sentence = describeDensity(verdict);
    return verdict;
}

} // namespace lab
