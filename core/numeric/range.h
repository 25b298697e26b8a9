#pragma once

#include "core/numeric/interval.h"

namespace lab {

/// The values that a numeric setting takes.
struct Range {
    Interval allowed;
    Interval slider; ///< The part worth sliding over; the rest can be typed.
    bool logarithmic = false;
    bool whole = false;
    bool percent = false; ///< Shown as a percentage.
};

} // namespace lab
