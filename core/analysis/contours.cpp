#include "core/analysis/contours.h"

#include <array>
#include <cmath>

namespace lab {
namespace {

/// Edge 2k runs right from node k, and edge 2k + 1 runs up from it.
using Edge = int;

/// A contour's way through one cell, with the low side on its left.
struct Segment {
    Edge from;
    Edge to;
    bool hasPredecessor = false;
    bool used = false;
};

void addSegments(std::vector<Segment>& segments, const Grid& grid, int node, double level) {
    const int up = node + grid.columns;
    const std::array<double, 4> corners{grid.values[node], grid.values[node + 1],
                                        grid.values[up + 1], grid.values[up]};
    const std::array<Edge, 4> edges{2 * node, 2 * (node + 1) + 1, 2 * up, 2 * node + 1};
    const auto low = [&](int k) { return corners[k % 4] < level; };

    // At a saddle, the middle of the cell decides which corners are joined.
    const int turn = corners[0] + corners[1] + corners[2] + corners[3] < 4 * level ? 1 : 3;
    for (int k = 0; k < 4; ++k) {
        if (low(k) && !low(k + 1)) {
            int exit = (k + turn) % 4;
            while (low(exit) || !low(exit + 1)) {
                exit = (exit + turn) % 4;
            }
            segments.push_back({edges[k], edges[exit]});
        }
    }
}

std::vector<Segment> findSegments(const Grid& grid, double level) {
    std::vector<Segment> segments;
    for (int row = 0; row + 1 < grid.rows; ++row) {
        const auto lowIn = [&](int column) {
            return (grid.at(column, row) < level ? 1 : 0) +
                   (grid.at(column, row + 1) < level ? 1 : 0);
        };
        for (int column = 0, left = lowIn(0); column + 1 < grid.columns; ++column) {
            const int right = lowIn(column + 1);
            if ((left + right) % 4 != 0) {
                addSegments(segments, grid, row * grid.columns + column, level);
            }
            left = right;
        }
    }
    std::ranges::sort(segments, {}, &Segment::from);
    return segments;
}

} // namespace

std::vector<Polyline> contourLines(const Grid& grid, double level, Interval x, Interval y) {
    std::vector<Segment> segments = findSegments(grid, level);
    const auto after = [&](const Segment& segment) -> Segment* {
        const auto next = std::ranges::lower_bound(segments, segment.to, {}, &Segment::from);
        return next != segments.end() && next->from == segment.to ? &*next : nullptr;
    };
    const auto crossingOn = [&](Edge edge) {
        const int node = edge / 2;
        const bool vertical = edge % 2 == 1;
        const double start = grid.values[node];
        const double exact =
            (level - start) / (grid.values[node + (vertical ? grid.columns : 1)] - start);
        const double share = std::isnan(exact) ? 1 : exact;
        const int row = node / grid.columns;
        return Point{x.at((node % grid.columns + (vertical ? 0 : share)) / (grid.columns - 1)),
                     y.at((row + (vertical ? share : 0)) / (grid.rows - 1))};
    };

    for (const Segment& segment : segments) {
        if (Segment* next = after(segment)) {
            next->hasPredecessor = true;
        }
    }

    // Lines that enter at the border come first; what remains is loops.
    std::vector<Polyline> lines;
    for (const bool loops : {false, true}) {
        for (Segment& first : segments) {
            if (!first.used && first.hasPredecessor == loops) {
                Polyline& line = lines.emplace_back(1, crossingOn(first.from));
                for (Segment* at = &first; at != nullptr && !at->used; at = after(*at)) {
                    at->used = true;
                    line.push_back(crossingOn(at->to));
                }
            }
        }
    }
    return lines;
}

} // namespace lab
