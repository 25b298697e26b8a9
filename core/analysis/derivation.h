#pragma once

#include "core/analysis/plane.h"
#include "core/families/family.h"

namespace lab {

/// Every quantity in the derivation, along a slice through the fit on which only the slope (or the
/// one coefficient) changes. Each column has one value for each place.
struct Derivation {
    struct OnePoint {
        Column residual;
        Column density;
        Column logDensity;
        Column loss;
    };

    std::size_t coefficient = 0; ///< The one that changes.
    Column places{};
    double scale = 0;     ///< σ, held until the last line.
    bool widened = false; ///< For bounded noise, σ is held above the fit's.
    double constant = 0;  ///< n log(σZ)

    std::vector<OnePoint> points{}; ///< The first few.
    Column product{};               ///< Really multiplied out, so it may underflow or overflow.
    Column nll{};
    Column sum{}; ///< The NLL without its constant and its positive factor.

    /// For the last line, where σ is at its best for each place.
    Column bestScale{};
    Column profileNll{};
    Polyline nllByScale{}; ///< Of the fitted curve.

    /// The index of the place for a probe from −1 to 1.
    std::size_t indexOf(double probe) const {
        return std::lround((probe + 1) / 2 * static_cast<double>(places.size() - 1));
    }
};

/// Needs a fit with a likelihood.
Derivation derive(const Sample& sample, const Family& family, const Fit& fit, bool overScale);

} // namespace lab
