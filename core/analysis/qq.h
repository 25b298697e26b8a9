#pragma once

#include "core/families/family.h"

#include <memory>

namespace lab {

/// The part of a Q-Q plot that depends only on the family and on n, all at scale 1.
struct QqFrame {
    struct BandPoint {
        double quantile = 0;
        Interval range; ///< Holds that order statistic with probability 95%.
    };

    std::size_t n = 0;
    std::vector<std::size_t> ranks{}; ///< From 0. Large samples are thinned, but keep their tails.
    std::vector<double> quantiles{};  ///< One for each rank.
    std::vector<BandPoint> band{};
    /// The mean discrepancy of the residuals, if the family is right.
    double atFixedScale = 1;
    double atFittedScale = 1;
};

QqFrame qqFrame(const Family& family, std::size_t n);

enum class QqVerdict {
    TooFew,
    Consistent,
    FarPoint, ///< The bulk agrees, but a residual lies further out than the family allows.
    HeavierTails,
    LighterTails,
    SkewedUp,
    SkewedDown,
    Wider,
    Narrower,
    Different, ///< In some other way.
};

/// A test of the whole plot at once, which rejects a correct model in under 5% of samples.
QqVerdict judgeResiduals(std::span<const double> sorted, const Family& family, double scale,
                         const QqFrame& frame, std::size_t coefficients, bool fixedScale);

/// Close to the median of the order statistic (Filliben, 1975).
double plottingPosition(std::size_t rank, std::size_t n);

} // namespace lab
