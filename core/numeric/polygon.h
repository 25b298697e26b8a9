#pragma once

#include "core/numeric/interval.h"

#include <span>

namespace lab {

/// A rectangle of a plot.
struct Window {
    Interval x;
    Interval y;

    static Window around(Point centre, Point half) {
        return {{centre.x - half.x, centre.x + half.x}, {centre.y - half.y, centre.y + half.y}};
    }

    bool contains(Point point) const { return x.contains(point.x) && y.contains(point.y); }

    Window including(Point point) const { return {x.including(point.x), y.including(point.y)}; }

    Window padded(double share) const { return {x.padded(share), y.padded(share)}; }

    Polyline corners() const {
        return {{x.low, y.low}, {x.high, y.low}, {x.high, y.high}, {x.low, y.high}};
    }

    bool operator==(const Window&) const = default;
};

Window boundsOf(std::span<const Point> points);

/// The part of a polygon where normal·point ≤ limit (Sutherland and Hodgman, 1974).
Polyline clipPolygon(const Polyline& polygon, Point normal, double limit);
Polyline clipPolygon(Polyline polygon, Window window);

/// The x that a convex polygon covers at one y.
Interval sliceOf(const Polyline& polygon, double y);

/// The parts of a line inside a window (Liang and Barsky, 1984). A point that is not finite
/// breaks the line.
std::vector<Polyline> clipLine(const Polyline& line, Window window);

} // namespace lab
