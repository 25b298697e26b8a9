#pragma once

#include <functional>
#include <vector>

namespace lab {

using Wide = long double;

/// A loss, and the places where it may bend, jump, dip or end. Between them it is smooth.
struct LossShape {
    std::function<Wide(Wide)> at;
    std::vector<Wide> landmarks; ///< Sorted, and never empty.

    /// The landmarks, and places at distances from each that grow fourfold, out to `reach`.
    std::vector<Wide> knots(Wide reach) const;

    /// The least distance from a place that still tells it from its neighbours.
    static Wide finest(Wide place);
};

struct Formula;

/// Landmarks are the zeros of the formula's inner quantities, found by bisection, so that no well
/// is too narrow or too far out to be seen.
LossShape shapeOf(const Formula& formula);

/// Adds the local minima that lie between knots.
void addMinima(LossShape& shape);

} // namespace lab
