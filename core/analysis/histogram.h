#pragma once

#include "core/families/family.h"

namespace lab {

/// Equal bins over the bulk of some values, scaled so that all values together have area 1.
struct Histogram {
    double start = 0;
    double binWidth = 1;
    std::vector<double> densities{};
    std::size_t below = 0; ///< How many values lie too far out for any bin.
    std::size_t above = 0;

    Interval range() const {
        return {start, start + binWidth * static_cast<double>(densities.size())};
    }
};

/// Bins are about as wide as Freedman and Diaconis advise, but of a round width and never many
/// more than 60, whatever the values.
Histogram histogramOf(std::span<const double> sorted);

/// Where a family's density is worth drawing, at scale 1.
Interval visibleRange(const Family& family);

} // namespace lab
