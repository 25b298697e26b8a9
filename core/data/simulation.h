#pragma once

#include "core/data/sample.h"
#include "core/families/catalogue.h"

#include <cstdint>

namespace lab {

/// What is true: y = intercept + slope·x + ε.
struct World {
    FamilyChoice noise{};
    double scale = 1;
    std::size_t n = 100;
    std::uint64_t seed = 1;
    double slope = 0.2;
    double intercept = 0;
    Interval xRange{-10, 10};
    double outliers = 0; ///< The share of points that lie 5 to 10 scales above the truth.

    double truth(double x) const { return intercept + slope * x; }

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
