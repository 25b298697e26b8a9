#pragma once

#include "core/analysis/risk_slice.h"

namespace lab {

/// The risk over a window wide enough to set an optimiser loose in.
struct Landscape {
    std::shared_ptr<const RiskSlice> slice;
    Window window{};
    RiskTerms best{};
    Grid risk{};        ///< With one coefficient, every row is the same.
    double ceiling = 0; ///< A high risk, for the colours.
    std::vector<Polyline> levelLines{};
    std::vector<Point> otherMinima{};

    bool oneDimension() const { return slice->plane.overScale(); }
};

/// `spread` is how far the data vary in y; `zoom` replaces the window that follows from it.
Landscape survey(std::shared_ptr<const RiskSlice> slice, std::size_t n, double spread, bool convex,
                 std::optional<Window> zoom);

struct Descent {
    enum Outcome { Arrives, ArrivesElsewhere, Stalls, Approaches, Wanders, Diverges };

    /// From the start. It ends early on diverging beyond all sense.
    std::vector<RiskTerms> steps{};
    std::vector<bool> usedCurvature{}; ///< For each step, whether the next is a true Newton step.
    Outcome outcome = Approaches;
    std::size_t settled = 0;      ///< The step at which it arrives, if it does.
    double stableRate = infinity; ///< Above this, descent is pushed away from the best fit.

    std::size_t indexOf(int step) const { return std::min<std::size_t>(step, steps.size() - 1); }
};

Descent runOptimiser(const Landscape& landscape, const Optimiser& optimiser, std::size_t n);

} // namespace lab
