#pragma once

#include "core/formula/formula.h"
#include "core/formula/verdict.h"

namespace lab {

/// Throws InputError for a slip in the text.
Formula lossOf(const Typed& typed);

/// A typed loss, read and judged.
struct Study {
    Formula loss;
    Verdict verdict;
};

std::shared_ptr<const Study> study(const Typed& typed);

std::shared_ptr<const Family> typedFamily(const Typed& typed);

} // namespace lab
