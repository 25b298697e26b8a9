#include "core/numeric/polygon.h"

#include <cmath>

namespace lab {
namespace {

Point between(Point a, Point b, double share) {
    return {std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share)};
}

/// The shares of the way from a to b that lie in the range.
Interval sharesInside(double a, double b, Interval range) {
    if (a == b) {
        return range.contains(a) ? Interval{0, 1} : Interval{};
    }
    return Interval{}.including((range.low - a) / (b - a)).including((range.high - a) / (b - a));
}

} // namespace

Window boundsOf(std::span<const Point> points) {
    Window bounds;
    for (const Point point : points) {
        bounds = bounds.including(point);
    }
    return bounds;
}

Polyline clipPolygon(const Polyline& polygon, Point normal, double limit) {
    const auto excess = [&](Point p) { return normal.x * p.x + normal.y * p.y - limit; };

    Polyline kept;
    kept.reserve(polygon.size() + 2);
    for (std::size_t k = 0; k < polygon.size(); ++k) {
        const Point a = polygon[k];
        const Point b = polygon[k + 1 == polygon.size() ? 0 : k + 1];
        if (excess(a) <= 0) {
            kept.push_back(a);
        }
        if ((excess(a) <= 0) != (excess(b) <= 0)) {
            kept.push_back(between(a, b, excess(a) / (excess(a) - excess(b))));
        }
    }
    return kept;
}

Polyline clipPolygon(Polyline polygon, Window window) {
    if (std::ranges::all_of(polygon, [&](Point point) { return window.contains(point); })) {
        return polygon;
    }
    polygon = clipPolygon(polygon, {1, 0}, window.x.high);
    polygon = clipPolygon(polygon, {-1, 0}, -window.x.low);
    polygon = clipPolygon(polygon, {0, 1}, window.y.high);
    return clipPolygon(polygon, {0, -1}, -window.y.low);
}

Interval sliceOf(const Polyline& polygon, double y) {
    Interval slice;
    for (std::size_t k = 0; k < polygon.size(); ++k) {
        const Point a = polygon[k];
        const Point b = polygon[(k + 1) % polygon.size()];
        const Interval shares = sharesInside(a.y, b.y, {y, y}).within({0, 1});
        if (!shares.empty()) {
            slice = slice.including(between(a, b, shares.low).x)
                        .including(between(a, b, shares.high).x);
        }
    }
    return slice;
}

std::vector<Polyline> clipLine(const Polyline& line, Window window) {
    std::vector<Polyline> parts;
    bool open = false;
    for (std::size_t k = 1; k < line.size(); ++k) {
        const Point a = line[k - 1];
        const Point b = line[k];
        const Interval inside = Interval{0, 1}
                                    .within(sharesInside(a.x, b.x, window.x))
                                    .within(sharesInside(a.y, b.y, window.y));
        if (inside.empty() || !std::isfinite(a.x + a.y + b.x + b.y)) {
            open = false;
            continue;
        }

        if (!open) {
            parts.emplace_back(1, between(a, b, inside.low));
        }
        parts.back().push_back(between(a, b, inside.high));
        open = inside.high == 1;
    }
    return parts;
}

} // namespace lab
