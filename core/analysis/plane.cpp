#include "core/analysis/plane.h"

#include "core/numeric/order.h"

#include <cmath>
#include <numeric>

namespace lab {
namespace {

using Vector = std::vector<double>;

double dot(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

Vector plusMultiple(Vector sum, double factor, const Vector& part) {
    for (std::size_t k = 0; k < sum.size(); ++k) {
        sum[k] += factor * part[k];
    }
    return sum;
}

/// The shortest change of weights that raises one coordinate by 1 and leaves another as it is.
/// Each coordinate is given by its gradient along the columns of the fit's spread.
Vector direction(const Fit& fit, Vector raised, const Vector& held) {
    for (int pass = 0; pass < 2 && !held.empty(); ++pass) {
        raised = plusMultiple(raised, -dot(raised, held) / dot(held, held), held);
    }

    Vector weights(raised.size());
    for (std::size_t k = 0; k < raised.size(); ++k) {
        weights = plusMultiple(weights, raised[k] / dot(raised, raised), fit.spread[k]);
    }
    return weights;
}

double pivotFor(const Basis& basis) {
    if (basis.axes().size() != 1 || !basis.terms().intercept) {
        return 0;
    }
    const Basis::Axis axis = basis.axes()[0];
    const double step = roundStep(0.25 / axis.inverseUnit);
    return std::abs(axis.centre) * axis.inverseUnit > 8 ? step * std::round(axis.centre / step) : 0;
}

} // namespace

Curve Plane::curveAt(Point place) const {
    Vector weights = plusMultiple(centre.weights, place.x - origin.x, across);
    return {centre.basis, overScale() ? weights : plusMultiple(weights, place.y - origin.y, up)};
}

Plane planeThrough(const Fit& fit, bool mayPivot, PlaneAxes axes) {
    const Basis& basis = fit.curve.basis;
    const bool single = fit.coefficients.size() == 1;

    Plane plane;
    plane.centre = fit.curve;
    if (fit.coefficients.size() <= std::max<std::size_t>({2, axes.x, axes.y}) || axes.x == axes.y) {
        axes = {};
    }
    plane.xIndex = single ? 0 : axes.x;
    plane.yIndex = axes.y;
    plane.pivot = mayPivot && axes.y == 0 ? pivotFor(basis) : 0;

    Vector xGradient;
    Vector yGradient;
    for (const Vector& column : fit.spread) {
        const Vector coefficients = basis.coefficients(column);
        xGradient.push_back(coefficients[plane.xIndex]);
        if (!single) {
            yGradient.push_back(plane.pivot != 0 ? basis.combinationAt(plane.pivot, column)
                                                 : coefficients[plane.yIndex]);
        }
    }

    plane.origin = {fit.coefficients[plane.xIndex], fit.scale.value_or(0)};
    plane.across = direction(fit, xGradient, yGradient);
    plane.unitErrors = {std::sqrt(dot(xGradient, xGradient)), std::sqrt(dot(yGradient, yGradient))};
    if (!single) {
        plane.origin.y =
            plane.pivot != 0 ? fit.curve.at(plane.pivot) : fit.coefficients[plane.yIndex];
        plane.up = direction(fit, yGradient, xGradient);
    }
    return plane;
}

Ridges ridgesOver(const Sample& sample, const Family& family, const Plane& plane, Window window,
                  double scale) {
    Ridges ridges{
        lossArguments(plane.curveAt({window.x.centre(), window.y.centre()}), sample, family),
        Column(sample.size()), Column(sample.size())};
    const double precision = 1 / scale;
    for (double& z : ridges.z) {
        z *= precision;
    }

    const Basis& basis = plane.centre.basis;
    basis.addCombination(sample, plane.across, window.x.width() / 2 / scale, ridges.across);
    if (!plane.overScale()) {
        basis.addCombination(sample, plane.up, window.y.width() / 2 / scale, ridges.up);
    }
    for (std::size_t i = 0; i < sample.size() && family.properties().labels; ++i) {
        ridges.across[i] *= 1 - 2 * sample.y[i];
        ridges.up[i] *= 1 - 2 * sample.y[i];
    }
    return ridges;
}

Ridges unitRidges(const Sample& sample, const Family& family, Plane plane) {
    plane.origin = {};
    return ridgesOver(sample, family, plane, {{-1, 1}, {-1, 1}}, 1);
}

Point Plane::placeOf(const Guess& guess) const {
    if (overScale()) {
        return {centre.basis.terms().intercept ? guess.intercept : guess.slope, guess.scale};
    }
    return {guess.slope, guess.at(pivot)};
}

Guess Plane::guessAt(Point place, Guess guess) const {
    if (!overScale()) {
        return {place.y - place.x * pivot, place.x, guess.scale};
    }
    (centre.basis.terms().intercept ? guess.intercept : guess.slope) = place.x;
    guess.scale = place.y > 0 ? place.y : guess.scale;
    return guess;
}

double heldScale(const Family& family, const Fit& fit) {
    const double scale = fit.scale.value_or(1);
    const bool tight = family.properties().bounded && scale < fit.risk.value_or(0) * (1 + 1e-6);
    return tight ? scale * (1 + std::min(0.5, 10 / static_cast<double>(fit.n))) : scale;
}

} // namespace lab
