#pragma once

#include "core/analysis/histogram.h"
#include "core/experiments/source.h"
#include "core/experiments/trials.h"
#include "core/limits.h"

#include <array>

namespace lab {

struct Scene;

/// A figure from a simulation, with its Monte Carlo standard error.
struct Measured {
    double value = 0;
    double error = 0;
};

/// The same experiment on many samples, each fitted with every compared loss.
struct Repeats {
    struct Outcome {
        double slope = 0;
        float scale = 0; ///< Over the world's, to fit a float.
        bool failed = false;
        bool hasInterval = false;
        bool covers = false;
    };

    struct Row {
        std::array<Outcome, limits::comparedLosses> outcomes{};
        double unitError = 0; ///< Of the slope, at scale 1 and information 1.
    };

    /// Over the fits that succeeded; what needs more of them is empty.
    struct Summary {
        FamilyChoice loss;
        std::size_t failed = 0;
        std::optional<Measured> mean{};
        std::optional<double> deviation{};
        double deviationError = 0;
        std::optional<double> squaredScale{};
        std::optional<Measured> closest{};
        std::optional<Measured> coverage{};
        std::optional<double> fisherError{}; ///< Where the loss is right and the theory applies.
        Histogram counts{};
    };

    static constexpr std::size_t drawnCurves = 60;

    Source source;
    Trials<Row> rows{};
    Trials<std::vector<std::optional<Curve>>> curves{}; ///< Of the first samples, for each loss.
    std::vector<Summary> summaries{};
    Interval range{}; ///< Of every histogram.

    /// The number of the sample whose estimate is nearest to a value.
    std::size_t sampleNear(std::size_t loss, double slope) const;
};

void advance(Repeats& repeats, const Scene& scene, Pace pace);

} // namespace lab
