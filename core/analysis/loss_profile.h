#pragma once

#include "core/formula/verdict.h"
#include "core/scene/scene.h"

namespace lab {

/// One loss, traced.
struct LossCurves {
    std::string title;
    Polyline loss{};
    Polyline density{}; /* exp(−b·L) itself where it cannot be normalised */
    Polyline influence{};
};

/// The model's loss beside the density that it gives, or fails to give.
struct LossProfile {
    std::string tex; ///< L(r)
    Verdict verdict;
    Interval range{};
    std::vector<LossCurves> curves{}; ///< The model's, then any overlaid.
    /// ∫ exp(−b(L − floor)) over [−R, R], against R.
    Polyline integral{};
    std::optional<double> limit{};
};

LossProfile profileLoss(const Scene& scene);

/// For a loss of the margin: exp(−L(f)) + exp(−L(−f)).
double labelSum(const std::function<double(double)>& loss, double f);

} // namespace lab
