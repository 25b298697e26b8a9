#pragma once

#include "core/analysis/plane.h"
#include "core/families/family.h"

namespace lab {

/// A symmetric 2 × 2 matrix over a plane's coordinates.
struct Curvature {
    enum Kind { PositiveDefinite, Semidefinite, Indefinite, Negative };

    double xx = 0;
    double xy = 0;
    double yy = 0;

    /// The smaller and the larger. In one dimension, `xx` twice.
    Interval eigenvalues(bool oneDimension) const;
    Kind kind(bool oneDimension) const;
};

/// The risk and its derivatives at one place. At a kink the gradient is a subgradient.
struct RiskTerms {
    Point place;
    double risk = 0;
    Point gradient{};
    Curvature hessian{};
};

/// The textbook risk over a plane, with σ held. With one coefficient, y has no effect.
class RiskSlice {
public:
    RiskSlice(const Sample& sample, std::shared_ptr<const Family> assumed, const Fit& fit);

    RiskTerms at(Point place) const;
    /// The gradient as these rows estimate it.
    Point gradientFrom(Point place, std::span<const std::size_t> rows) const;
    /// Right to about a thousandth of its range, from at most `pictureRows` of the rows.
    Grid over(Window window, int columns, int rows) const;

    /// What turns the risk into a mean: n, or 1 for max|r|.
    double count() const;

    static constexpr std::size_t pictureRows = 5000;
    const Plane plane;

private:
    RiskTerms termsOf(const Ridges& ridges, Point place) const;
    Ridges subset(std::span<const std::size_t> rows) const;

    std::shared_ptr<const Family> family;
    double scale;
    Ridges unit; ///< Residuals at the fit, and how they fall per unit of each coordinate.
};

} // namespace lab
