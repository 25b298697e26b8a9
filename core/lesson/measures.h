#pragma once

#include "core/analysis/analysis.h"

namespace lab {

/// A number that a lesson can quote or test, taken from an analysis.
struct Measure {
    Needs needs;
    std::function<std::optional<double>(const Analysis&)> of;
};

/// One of the measures, or a numeric setting. Throws InputError.
Measure measureNamed(const std::string& name);

} // namespace lab
