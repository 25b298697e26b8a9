#include "core/analysis/descent.h"

#include "core/analysis/contours.h"

#include <algorithm>
#include <random>
#include <ranges>

namespace lab {
namespace {

constexpr int side = 96;

/// Empty if the Hessian has no inverse.
std::optional<Point> newtonTarget(const RiskTerms& here, bool oneDimension) {
    const Curvature h = here.hessian;
    const Point g = here.gradient;
    const double determinant = oneDimension ? h.xx : h.xx * h.yy - h.xy * h.xy;
    if (std::abs(determinant) <= 1e-13 * std::abs(h.xx * h.yy)) {
        return std::nullopt;
    }
    if (oneDimension) {
        return Point{here.place.x - g.x / h.xx, here.place.y};
    }
    return Point{here.place.x - (h.yy * g.x - h.xy * g.y) / determinant,
                 here.place.y - (h.xx * g.y - h.xy * g.x) / determinant};
}

/// In widths of the window.
double distance(const Landscape& landscape, Point a, Point b) {
    return std::hypot((a.x - b.x) / landscape.window.x.width(),
                      landscape.oneDimension() ? 0 : (a.y - b.y) / landscape.window.y.width());
}

bool isDip(const Grid& grid, int column, int row) {
    for (int r = std::max(0, row - 1); r <= std::min(grid.rows - 1, row + 1); ++r) {
        for (const int c : {column - 1, column, column + 1}) {
            if (grid.at(c, r) < grid.at(column, row)) {
                return false;
            }
        }
    }
    return true;
}

/// Keeps the minimum that Newton's method finds from a dip in the grid, if it is a new one.
void considerDip(Landscape& landscape, Point dip) {
    const bool one = landscape.oneDimension();
    RiskTerms here = landscape.slice->at(dip);
    for (int step = 0; step < 12; ++step) {
        const std::optional<Point> next = newtonTarget(here, one);
        if (!next || here.hessian.kind(one) != Curvature::PositiveDefinite) {
            return;
        }
        if (distance(landscape, *next, here.place) < 1e-6) {
            const auto isKnown = [&](Point other) {
                return distance(landscape, *next, other) < 1e-3;
            };
            if (!isKnown(landscape.best.place) &&
                std::ranges::none_of(landscape.otherMinima, isKnown)) {
                landscape.otherMinima.push_back(*next);
            }
            return;
        }
        here = landscape.slice->at(*next);
    }
}

void judge(Descent& descent, const Landscape& landscape) {
    const std::vector<RiskTerms>& steps = descent.steps;
    const RiskTerms& last = steps.back();
    const auto gap = [&](Point a, Point b) { return distance(landscape, a, b); };
    const double excess = last.risk - landscape.best.risk;
    const double atStart = steps[0].risk - landscape.best.risk;
    if (steps.size() <= descentSteps ||
        (excess > 2 * atStart && gap(last.place, landscape.best.place) > 0.5)) {
        descent.outcome = Descent::Diverges;
        return;
    }

    descent.settled = steps.size() - 1;
    while (descent.settled > 0 && gap(steps[descent.settled - 1].place, last.place) < 2e-3) {
        --descent.settled;
    }
    const bool still = descent.settled + 4 < steps.size();
    const auto isReached = [&](Point minimum) { return still && gap(last.place, minimum) < 0.01; };
    const auto isRise = [](const RiskTerms& a, const RiskTerms& b) {
        return b.risk > a.risk * (1 + 1e-12);
    };
    if (isReached(landscape.best.place)) {
        descent.outcome = Descent::Arrives;
    } else if (std::ranges::any_of(landscape.otherMinima, isReached)) {
        descent.outcome = Descent::ArrivesElsewhere;
    } else if (std::adjacent_find(steps.end() - 20, steps.end(), isRise) != steps.end()) {
        descent.outcome = Descent::Wanders;
    } else if (gap(last.place, steps[steps.size() - 20].place) < 1e-6) {
        descent.outcome = Descent::Stalls;
    }
}

} // namespace

Landscape survey(std::shared_ptr<const RiskSlice> slice, std::size_t n, double spread, bool convex,
                 std::optional<Window> zoom) {
    Landscape landscape{std::move(slice)};
    const Plane& plane = landscape.slice->plane;
    const bool one = landscape.oneDimension();
    const double reach = 0.6 * spread * std::sqrt(static_cast<double>(n));
    const Point half{reach * plane.unitErrors.x, one ? 1 : reach * plane.unitErrors.y};
    landscape.window = zoom.value_or(Window::around(plane.origin, half));
    landscape.best = landscape.slice->at(plane.origin);
    landscape.risk = landscape.slice->over(landscape.window, one ? 4 * side : side, one ? 2 : side);

    const Grid& grid = landscape.risk;
    const Window window = landscape.window;
    Column sorted = grid.values;
    std::erase_if(sorted, [](double value) { return !std::isfinite(value); });
    sorted.push_back(landscape.best.risk);
    const auto high = sorted.begin() + 9 * std::ssize(sorted) / 10;
    std::ranges::nth_element(sorted, high);
    landscape.ceiling = *high > landscape.best.risk ? *high : landscape.best.risk + 1;

    // Evenly spaced rings for a parabola, and closer ones near the bottom for a cone.
    for (const double share : evenlySpaced({0.06, 1.1}, one ? 0 : 9)) {
        const double level = std::lerp(landscape.best.risk, landscape.ceiling, share * share);
        landscape.levelLines.append_range(contourLines(grid, level, window.x, window.y) |
                                          std::views::as_rvalue);
    }

    for (int row = one ? 0 : 1, dips = 0; row + 1 < grid.rows && !convex; ++row) {
        for (int column = 1; column + 1 < grid.columns && dips < 12; ++column) {
            if (isDip(grid, column, row)) {
                ++dips;
                considerDip(landscape, {window.x.at(column / (grid.columns - 1.0)),
                                        window.y.at(row / (grid.rows - 1.0))});
            }
        }
    }
    return landscape;
}

Descent runOptimiser(const Landscape& landscape, const Optimiser& optimiser, std::size_t n) {
    const RiskSlice& slice = *landscape.slice;
    const bool one = landscape.oneDimension();
    const double rate = optimiser.rate / slice.count();
    Descent descent{.stableRate = 2 * slice.count() / landscape.best.hessian.eigenvalues(one).high};

    std::mt19937_64 engine(1);
    std::vector<std::size_t> batch(optimiser.batch);
    Point place =
        optimiser.start.value_or(Point{landscape.window.x.at(0.2), landscape.window.y.at(0.8)});
    while (descent.steps.size() <= descentSteps) {
        const RiskTerms here = slice.at(place);
        if (!descent.steps.empty() &&
            !(distance(landscape, place, landscape.best.place) < 1e6 && here.risk < 1e250)) {
            break;
        }

        Point gradient = here.gradient;
        if (optimiser.method == Method::Stochastic) {
            std::ranges::generate(batch, [&] { return engine() % n; });
            gradient = slice.gradientFrom(place, batch);
        }
        const auto target =
            optimiser.method == Method::Newton ? newtonTarget(here, one) : std::nullopt;
        place = target.value_or(Point{place.x - rate * gradient.x, place.y - rate * gradient.y});
        descent.steps.push_back(here);
        descent.usedCurvature.push_back(target.has_value());
    }

    judge(descent, landscape);
    return descent;
}

} // namespace lab
