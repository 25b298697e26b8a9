#include "core/analysis/histogram.h"

#include "core/numeric/order.h"

#include <cmath>

namespace lab {

Histogram histogramOf(std::span<const double> sorted) {
    const auto n = static_cast<double>(sorted.size());
    const Interval bulk = bulkRange(sorted);
    const double spread = quantileOfSorted(sorted, 0.75) - quantileOfSorted(sorted, 0.25);
    const double advised = spread > 0 ? 1.8 * spread / std::cbrt(n) : bulk.width() / 12;

    Histogram histogram;
    histogram.binWidth = roundStep(Interval{bulk.width() / 50, bulk.width() / 4}.clamp(advised));
    histogram.start = histogram.binWidth * std::floor(bulk.low / histogram.binWidth);
    histogram.start = std::min(histogram.start, bulk.low);

    auto first = std::ranges::lower_bound(sorted, histogram.start);
    histogram.below = first - sorted.begin();
    while (histogram.range().high <= bulk.high) {
        histogram.densities.push_back(0);
        const auto last = std::lower_bound(first, sorted.end(), histogram.range().high);
        histogram.densities.back() = static_cast<double>(last - first) / (n * histogram.binWidth);
        first = last;
    }
    histogram.above = sorted.end() - first;
    return histogram;
}

Interval visibleRange(const Family& family) {
    const Interval quartiles{family.quantile(0.25), family.quantile(0.75)};
    const Interval range{family.quantile(0.002), family.quantile(0.998)};
    return range.within(quartiles.padded(2.5)).including(family.properties().mode).padded(0.04);
}

} // namespace lab
