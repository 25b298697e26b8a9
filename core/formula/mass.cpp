#include "core/formula/mass.h"

#include "core/numeric/chebyshev.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

constexpr int degree = 16;

double tailSize(const std::vector<double>& series) {
    return std::abs(series[degree]) + std::abs(series[degree - 1]) + std::abs(series[degree - 2]);
}

/// The series of the integral from −1.
std::vector<double> integrated(std::vector<double> series) {
    series[0] *= 2;
    series.resize(series.size() + 2);
    std::vector<double> area(series.size() - 1);
    for (std::size_t k = 1; k < area.size(); ++k) {
        area[k] = (series[k - 1] - series[k + 1]) / static_cast<double>(2 * k);
    }
    area[0] = -chebyshevValue(area, -1);
    return area;
}

} // namespace

void Mass::append(Interval range, const std::vector<double>& series) {
    const double half = range.width() / 2;
    Panel panel{range, total(), 0, 0, series, integrated(series)};
    panel.mass = half * chebyshevValue(panel.area, 1);
    panel.moment =
        half * half * (chebyshevValue(panel.area, 1) - chebyshevValue(integrated(panel.area), 1));
    if (panel.mass > 0) {
        panels.push_back(std::move(panel));
    }
}

std::optional<Mass> Mass::of(const LossShape& shape, double b, Wide floor, Wide low, Wide high) {
    const auto exponent = [&](Wide r) {
        return static_cast<double>(std::clamp<Wide>(b * (shape.at(r) - floor), -0.5, 1e300));
    };
    std::vector<Wide> knots = shape.knots(1e60);
    std::erase_if(knots, [&](Wide knot) { return knot <= low || knot >= high; });
    knots.insert(knots.begin(), low);
    knots.push_back(high);

    double rough = 0;
    std::vector<std::pair<Wide, Wide>> waiting;
    for (std::size_t k = knots.size() - 1; k > 0; --k) {
        waiting.emplace_back(knots[k - 1], knots[k]);
        rough += std::fmax(0, static_cast<double>(knots[k] - knots[k - 1]) *
                                  std::exp(-exponent((knots[k] + knots[k - 1]) / 2)));
    }

    static const std::vector<double> nodes = chebyshevNodes(degree);
    Mass mass;
    std::vector<double> heights(degree + 1);
    std::vector<double> depths(degree + 1);
    for (std::size_t budget = knots.size() + 20'000; !waiting.empty(); --budget) {
        const auto [from, to] = waiting.back();
        waiting.pop_back();
        const auto width = static_cast<double>(to - from);
        const bool tiny = to - from < 30 * LossShape::finest(from);
        for (int j = 0; j <= degree; ++j) {
            const double value =
                exponent((from + to) / 2 + (to - from) / 2 * nodes[j] * (1 - 1e-13L));
            if ((std::isnan(value) && !tiny) || budget == 0) {
                return std::nullopt;
            }
            heights[j] = std::isnan(value) ? 0 : std::exp(-value);
            depths[j] = std::log1p(std::fmin(value, 1e300));
        }

        // The loss itself must be resolved too, or a well could hide between two nodes.
        const std::vector<double> series = chebyshevSeries(heights);
        const bool resolved =
            tailSize(series) * width <= 1e-13 * rough &&
            (std::ranges::min(depths) > 12 || tailSize(chebyshevSeries(depths)) < 0.02);
        if (resolved || tiny) {
            mass.append({static_cast<double>(from), static_cast<double>(to)}, series);
        } else {
            waiting.insert(waiting.end(), {{(from + to) / 2, to}, {from, (from + to) / 2}});
        }
    }
    return mass;
}

double Mass::upTo(double place) const {
    return between({-infinity, place});
}

double Mass::between(Interval range) const {
    double sum = 0;
    for (auto panel = std::ranges::upper_bound(panels, range.low, {},
                                               [](const Panel& p) { return p.range.high; });
         panel != panels.end() && panel->range.low < range.high; ++panel) {
        const Interval part = panel->range.within(range);
        const auto areaTo = [&](double place) {
            return chebyshevValue(panel->area, 2 * panel->range.shareOf(place) - 1);
        };
        sum += part == panel->range
                   ? panel->mass
                   : panel->range.width() / 2 * (areaTo(part.high) - areaTo(part.low));
    }
    return sum;
}

double Mass::placeOf(double mass) const {
    const auto after = std::ranges::upper_bound(panels, mass, {}, &Panel::before);
    const Panel& panel = after == panels.begin() ? *after : *(after - 1);
    const double wanted = (mass - panel.before) * 2 / panel.range.width();

    // Newton's method, kept within a shrinking bracket.
    Interval bracket{-1, 1};
    double t = bracket.clamp(2 * (mass - panel.before) / panel.mass - 1);
    for (int step = 0; step < 60; ++step) {
        const double excess = chebyshevValue(panel.area, t) - wanted;
        (excess > 0 ? bracket.high : bracket.low) = t;
        const double next = t - excess / chebyshevValue(panel.height, t);
        if (std::abs(next - t) < 1e-13) {
            break;
        }
        t = bracket.contains(next) ? next : bracket.centre();
    }
    return panel.range.at((t + 1) / 2);
}

double Mass::moment(double centre) const {
    double sum = 0;
    for (const Panel& panel : panels) {
        sum += panel.moment + (panel.range.centre() - centre) * panel.mass;
    }
    return sum;
}

} // namespace lab
