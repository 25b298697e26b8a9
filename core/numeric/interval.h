#pragma once

#include <algorithm>
#include <limits>
#include <vector>

namespace lab {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

using Polyline = std::vector<Point>;

/// A closed interval. The default is empty, ready to be widened by `including`.
struct Interval {
    double low = infinity;
    double high = -infinity;

    bool empty() const { return !(low <= high); }

    double width() const { return high - low; }

    double centre() const { return at(0.5); }

    double at(double share) const { return low + share * width(); }

    double shareOf(double value) const { return (value - low) / width(); }

    bool contains(double value) const { return low <= value && value <= high; }

    double clamp(double value) const { return std::max(low, std::min(value, high)); }

    Interval including(double value) const { return {std::min(low, value), std::max(high, value)}; }

    Interval including(Interval other) const {
        return {std::min(low, other.low), std::max(high, other.high)};
    }

    Interval within(Interval other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }

    /// Grown at each end by a share of its width.
    Interval padded(double share) const { return {at(-share), at(1 + share)}; }

    bool operator==(const Interval&) const = default;
};

/// `count` evenly spaced values, both ends included.
inline std::vector<double> evenlySpaced(Interval interval, int count) {
    std::vector<double> values(count);
    for (int i = 0; i < count; ++i) {
        values[i] = interval.at(count == 1 ? 0.5 : i / (count - 1.0));
    }
    return values;
}

} // namespace lab
