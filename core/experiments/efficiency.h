#pragma once

#include "core/experiments/source.h"
#include "core/experiments/trials.h"

#include <array>

namespace lab {

struct Scene;

/// Every noise of the catalogue fitted with every loss, one noise after another.
struct Efficiency {
    static constexpr std::size_t families = 10;

    struct Cell {
        /// Against the best loss for this noise: the ratio of their mean squared errors in the
        /// slope, each without its worst tenth, so that it exists under Cauchy noise too.
        std::optional<double> precision{};
        std::size_t failed = 0;
    };

    Source source;
    Trials<std::array<double, families>> errors{};   ///< NaN for a fit that failed.
    std::vector<std::array<Cell, families>> cells{}; ///< A row for each noise that has begun.
};

void advance(Efficiency& efficiency, const Scene& scene, Pace pace);

} // namespace lab
