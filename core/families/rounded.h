#pragma once

#include "core/families/family.h"

namespace lab {

/// The family with each kink of its loss rounded off over ±`reach`, so that Newton's method can
/// cross it. It refers to the family, and keeps its distribution.
std::unique_ptr<const Family> withRoundedKinks(const Family& family, double reach);

} // namespace lab
