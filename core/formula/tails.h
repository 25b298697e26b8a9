#pragma once

#include "core/formula/landmarks.h"

namespace lab {

/// What a loss does far out on one side.
struct Tail {
    enum Kind {
        Wall,
        /* it is infinite, or rises to infinity and is undefined beyond */ Light,
        Power,
        Slow,
        Flat,
        Falling,
        Undefined,
        Unclear
    };

    Kind kind = Unclear;
    Wide end = 0;       ///< The furthest place where it is finite.
    double index = 0;   ///< For `Power`, the loss is index · log|r| plus a constant.
    bool exact = false; ///< Whether that holds to rounding.
};

/// `side` is −1 or 1, and the loss is finite at `mode`.
Tail tailOf(const LossShape& shape, Wide mode, int side);

/// Whether the loss heads for ∞ (1) or for −∞ (−1) on nearing a place from one side; else 0.
int runawayAt(const LossShape& shape, Wide place, int side);

} // namespace lab
