#pragma once

#include "core/data/sample.h"
#include "core/families/catalogue.h"

#include <cstdint>

namespace lab {

/// What is true: y = intercept + slope·x + ε, unless an assumption is broken.
struct World {
    FamilyChoice noise{};
    double scale = 1;
    std::size_t n = 100;
    std::uint64_t seed = 1;
    double slope = 0.2;
    double intercept = 0;
    Interval xRange{-10, 10};
    double outliers = 0; ///< The share of points that lie 5 to 10 scales above the truth.

    double leverage = 0;    ///< The share of points whose x is recorded far to the right.
    double growth = 1;      ///< The noise's scale at the right end of x, over that at the left.
    double curvature = 0;   ///< The true weight of x².
    std::size_t sample = 1; ///< Which of the seed's samples this is.

    double truth(double x) const { return intercept + slope * x + curvature * x * x; }

    /// Whether the noise is all that separates the points from a straight line, and alike for all.
    bool keepsAssumptions() const {
        return outliers == 0 && leverage == 0 && growth == 1 && curvature == 0;
    }

    /// What starts the generator: the seed itself for sample 1, and a scramble of both for others.
    std::uint64_t stream() const;

    bool operator==(const World&) const = default;
};

/// The random part of a sample. It depends on the seed and the noise alone, and a larger n only
/// appends to it, so points glide when any other setting moves.
struct Draws {
    Column position; ///< Uniform on (0, 1); places x.
    Column level;    ///< Uniform on (0, 1); places ε.
    Column noise;    ///< The noise's quantile at `level`.
};

Draws draw(std::uint64_t seed, std::size_t n, const Family& noise);

Sample simulate(const World& world, const Draws& draws);
Sample simulate(const World& world);

} // namespace lab
