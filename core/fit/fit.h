#pragma once

#include "core/data/design.h"
#include "core/families/family.h"

#include <optional>
#include <string_view>

namespace lab {

enum class Status {
    Converged,      ///< A unique optimum.
    NotUnique,      ///< One of several optima.
    ZeroScale,      ///< The likelihood is highest as σ → 0.
    Unidentified,   ///< The data cannot tell the coefficients apart.
    Impossible,     ///< Bounded noise with a fixed scale too narrow for any fit.
    Separated,      ///< A curve splits the labels, wholly or but for ties.
    IterationLimit, ///< The solver gave up; this is its last point.
};

/// "converged", "not-unique" and so on.
std::string_view statusName(Status status);

struct FitOptions {
    Terms terms{};
    std::optional<double> fixedScale{}; ///< Without one, the scale is estimated too.

    /// The standard deviation of a Gaussian prior on each coefficient but the intercept. The fit is
    /// then the MAP estimate, at the fixed scale or at 1.
    std::optional<double> prior{};

    bool operator==(const FitOptions&) const = default;
};

/// A maximum-likelihood fit. What does not exist is empty.
struct Fit {
    Status status = Status::Unidentified;
    std::string explanation{}; ///< Any status but `Converged`, in plain words.
    std::size_t n = 0;

    std::vector<double> coefficients{};   ///< Intercept first.
    std::vector<double> standardErrors{}; ///< They hold if the assumed noise is right.
    std::vector<Interval> intervals{};    ///< 95%, on the same condition.
    std::optional<double> scale{};
    std::optional<double> nll{};
    std::optional<double> risk{};
    std::optional<double> aic{};

    Curve curve{}; ///< The same function as `coefficients`, safe from cancellation.

    /// Columns of a square root of (BᵀB)⁻¹, where B is the curve's basis; for log-loss, of the
    /// inverse Hessian.
    std::vector<std::vector<double>> spread{};

    bool hasEstimate() const { return !coefficients.empty(); }

    bool hasDensity() const {
        return scale.value_or(0) > 0 && (nll || status == Status::Impossible);
    }
};

/// Throws InputError if there is nothing to fit or the design matrix is past a limit.
Fit fit(const Sample& sample, const Family& family, const FitOptions& given = {});

/// Whether the loss is L2, for which intervals and likelihood-ratio regions are exact.
bool isQuadratic(const Family& family);

/// What the family's loss takes: residuals, or for labels margins.
Column lossArguments(const Curve& curve, const Sample& sample, const Family& family);

/// For labels, that of the fitted probability.
double meanSquaredError(const Curve& curve, const Sample& sample, const Family& family);

/// Σθⱼ²/2s², without the intercept.
double penaltyOf(const Fit& fit, double prior);

} // namespace lab
