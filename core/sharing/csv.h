#pragma once

#include "core/analysis/analysis.h"

#include <functional>

namespace lab {

/// Gives a text a piece at a time, and then an empty piece.
using Pieces = std::function<std::string()>;

/// The features, y and any further columns, in digits that read back exactly. A spreadsheet takes
/// every name as text.
Pieces csvOf(std::shared_ptr<const Sample> sample,
             std::vector<std::pair<std::string, Column>> more = {});

/// With the fitted values and the residuals. Throws InputError if there is no fit.
Pieces csvWithFit(const Analysis& analysis);

} // namespace lab
