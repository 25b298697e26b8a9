#pragma once

#include "core/experiments/efficiency.h"
#include "core/experiments/little_data.h"
#include "core/experiments/repeats.h"

namespace lab {

/// The AIC of one sample under each family, in the catalogue's order.
using Ranking = Trials<std::optional<double>>;

/// The parts of an analysis that take many fits. They grow from one analysis to the next.
struct Experiments {
    std::shared_ptr<const Repeats> repeats{};
    std::shared_ptr<const Efficiency> efficiency{};
    std::shared_ptr<const LittleData> littleData{};
    std::shared_ptr<const Ranking> ranking{};

    /// Steps of those that are needed.
    std::size_t done = 0;
    std::size_t wanted = 0;

    bool finished() const { return done == wanted; }
};

/// Takes up the previous analysis's experiments where they still hold, and runs those needed.
Experiments runExperiments(const Analysis& analysis, const Analysis* previous, Pace pace);

} // namespace lab
