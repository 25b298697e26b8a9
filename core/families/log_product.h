#pragma once

#include <span>

namespace lab {

/// Σ log(1 + weight·zᵢ²), taken as the log of a product: a few logarithms per block of points.
double sumLogOnePlusSquares(std::span<const double> z, double weight);

} // namespace lab
