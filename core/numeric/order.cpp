#include "core/numeric/order.h"

#include <hwy/contrib/sort/vqsort.h>

#include <cmath>
#include <numbers>
#include <numeric>

namespace lab {

void sortAscending(std::span<double> values) {
    thread_local const hwy::Sorter sorter;
    sorter(values.data(), values.size(), hwy::SortAscending());
}

double quantileOfSorted(std::span<const double> sorted, double probability) {
    const double position = probability * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    const std::size_t above = std::min(below + 1, sorted.size() - 1);
    return std::lerp(sorted[below], sorted[above], position - static_cast<double>(below));
}

std::vector<std::size_t> spreadRows(std::size_t size, std::size_t count) {
    std::vector<std::size_t> rows(std::min(size, count));
    double jitter = 0;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const std::size_t first = k * size / rows.size();
        const std::size_t stride = (k + 1) * size / rows.size() - first;
        jitter += std::numbers::phi - 1;
        jitter -= jitter >= 1 ? 1 : 0;
        rows[k] = first + static_cast<std::size_t>(jitter * static_cast<double>(stride));
    }
    return rows;
}

Interval bulkRange(std::span<const double> values) {
    if (values.empty()) {
        return {-1, 1};
    }

    std::vector<double> some;
    for (const std::size_t row : spreadRows(values.size(), 1000)) {
        some.push_back(values[row]);
    }
    sortAscending(some);

    // Seven interquartile ranges keep simulated outliers, 5 to 10 scales up, in the picture.
    Interval fences{quantileOfSorted(some, 0.25), quantileOfSorted(some, 0.75)};
    fences = fences.width() > 0 ? fences.padded(7) : Interval{-infinity, infinity};

    Interval range;
    for (const double value : values) {
        if (fences.contains(value)) {
            range = range.including(value);
        }
    }

    const double size = std::abs(range.centre());
    if (range.width() > 1e-13 * size) {
        return range;
    }
    const double half = size > 0 ? size / 2 : 1;
    return {range.low - half, range.high + half};
}

double roundStep(double step) {
    const double decade = std::pow(10.0, std::floor(std::log10(step)));
    const double leading = step / decade;
    if (leading < 3.2) {
        return decade * (leading < 1.4 ? 1 : 2);
    }
    return decade * (leading < 7 ? 5 : 10);
}

} // namespace lab
