#pragma once

#include "core/analysis/ridge_sum.h"
#include "core/fit/fit.h"
#include "core/scene/scene.h"

namespace lab {

/// The two-parameter slice of models that a surface shows. Each of its points is one model.
///
/// With two coefficients or more it is over two of them, and any others follow so as to stay
/// best in the least-squares sense. With one coefficient it is over that and the scale.
struct Plane {
    Curve centre;               ///< The fit's curve.
    Point origin;               ///< The fit's place.
    std::vector<double> across; ///< How the weights change per unit of x.
    std::vector<double> up;     ///< Per unit of y; empty if y is the scale.
    Point unitErrors;           ///< √ of the diagonal of (XᵀX)⁻¹ for the two coordinates.
    std::size_t xIndex = 0;     ///< Which coefficients the coordinates are.
    std::size_t yIndex = 0;

    /// If not 0, y is the curve's height at this x in place of the intercept.
    double pivot = 0;

    bool overScale() const { return up.empty(); }

    Curve curveAt(Point place) const;

    /// Whether its points are all the lines, or all the densities, that can be guessed.
    bool holdsGuesses() const {
        return centre.basis.terms().degree <= 1 && centre.basis.axes().size() <= 1;
    }

    Point placeOf(const Guess& guess) const;
    /// The guess with the two coordinates changed.
    Guess guessAt(Point place, Guess guess) const;
};

/// Needs a fit with an estimate. Where x lies far from 0, slope and intercept are so tightly bound
/// that their valley is thinner than a pixel; `mayPivot` then moves to the height amid the data.
/// Axes that the fit does not have give way to the usual ones.
Plane planeThrough(const Fit& fit, bool mayPivot, PlaneAxes axes = {});

/// The residuals over a window of the plane, in units of `scale`.
Ridges ridgesOver(const Sample& sample, const Family& family, const Plane& plane, Window window,
                  double scale);

/// The residuals at the fit, and how they fall per unit of each coordinate.
Ridges unitRidges(const Sample& sample, const Family& family, Plane plane);

/// The σ that a slice over coefficients holds: the fit's, unless bounded noise would then leave
/// only the fit itself possible.
double heldScale(const Family& family, const Fit& fit);

} // namespace lab
