#pragma once

#include "core/experiments/source.h"
#include "core/experiments/trials.h"

#include <array>

namespace lab {

struct Analysis;

/// How training and test error part ways when the model is large for its data.
struct LittleData {
    /// Mean squared errors; NaN where there is no fit, or nothing to test on.
    struct Errors {
        double training = 0;
        double test = 0;
    };

    struct AtSize {
        std::size_t n = 0;
        Errors median{};
        double scaleRatio = 0; ///< The mean of σ̂²/σ², for L2 under Gaussian noise.
        std::size_t failed = 0;
    };

    struct Row {
        Errors errors{};
        double scaleRatio = 0;
    };

    static constexpr std::size_t samples = 300;
    static constexpr std::size_t testPoints = 200;
    static constexpr std::array<std::size_t, 10> sparePoints{0, 1, 2, 3, 5, 8, 12, 18, 26, 38};

    std::optional<Source> source;
    std::shared_ptr<const Sample> test{}; ///< Fresh points of the world, or the rows held out.
    Trials<Errors> byDegree{};            ///< On the sample in view, from the least degree.
    Trials<std::array<Row, sparePoints.size()>> rows{};
    std::vector<AtSize> bySize{};

    std::size_t done() const { return byDegree.size() + rows.size(); }
};

/// From the least that has a coefficient to a little past the model's.
Interval degreesTried(const Analysis& analysis);

void advance(LittleData& little, const Analysis& analysis, Pace pace);

} // namespace lab
