#pragma once

#include "core/numeric/interval.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace lab {

/// ρ, ρ′ and ρ″ at one point. At a kink the slope is one subgradient and the curvature 0.
struct LossTerms {
    double value = 0;
    double slope = 0;
    double curvature = 0;
};

/// ρ(z) = constant + linear·z + quadratic·z², from `from` to the start of the next piece.
struct QuadraticPiece {
    double from = -infinity;
    double constant = 0;
    double linear = 0;
    double quadratic = 0;
};

class Family;

/// What solvers and captions may ask of a family. The test battery checks each claim.
struct Properties {
    bool convex = true;
    bool symmetric = true;
    bool bounded = false;        ///< ρ is 0 on [−1, 1] and ∞ outside.
    double homogeneity = 0;      ///< k where ρ(cz) = cᵏρ(z), so that σ cannot move the fit; else 0.
    double tailIndex = infinity; ///< ν where the density falls like |z|^−(ν+1).
    std::vector<double> kinks{}; ///< Where ρ′ jumps.
    std::vector<double> joints{};         ///< Where ρ′ is continuous but ρ is not analytic.
    std::vector<QuadraticPiece> pieces{}; ///< ρ itself, if it is piecewise quadratic.
    bool labels = false; ///< ρ is a loss of the margin ±f, for y = 1 or 0, and there is no σ.
    bool typed = false;  ///< Nothing above is known of ρ, but for its kinks.
    double mode = 0;     ///< Where ρ is least.
    std::string whyNoDensity{};           ///< If set, there is only a risk: no Z, CDF or quantile.
    bool falls = false;                   ///< ρ has no lower bound.
    std::shared_ptr<const Family> twin{}; ///< For a typed ρ, a known family that it equals
    double twinScale = 1;                 ///< at this scale.
};

/// A noise and its loss, at scale 1: p(z) = exp(−ρ(z)) / Z. Immutable.
class Family {
public:
    virtual ~Family() = default;

    const Properties& properties() const { return declared; }

    virtual LossTerms terms(double z) const = 0;
    virtual double logNormaliser() const = 0;
    virtual double cdf(double z) const = 0;
    virtual double quantile(double probability) const = 0;

    /// The Fisher information about location, E[ρ′²]; ∞ for a bounded family.
    virtual double information() const = 0;

    /// Σ ρ(zᵢ)
    virtual double totalLoss(std::span<const double> z) const = 0;

    /// ρ′(zᵢ) and ρ″(zᵢ)
    virtual void derivatives(std::span<const double> z, double* slopes,
                             double* curvatures) const = 0;

    double loss(double z) const { return terms(z).value; }

    /// Σ ρ(rᵢ/σ)
    double scaledLoss(std::span<const double> residuals, double scale) const;

    double density(double residual, double scale = 1) const;
    double negativeLogDensity(double residual, double scale = 1) const;

    /// n log(σZ) + Σ ρ(rᵢ/σ)
    double negativeLogLikelihood(std::span<const double> residuals, double scale) const;

    /// The textbook form: Σr², Σ|r|, the pinball sum, Σ|r|ᵖ, max|r|, or else Σ ρ(rᵢ/σ).
    double risk(std::span<const double> residuals, double scale) const;

    /// What turns Σρ(rᵢ/σ) into the sum in textbook form: 2σ² for L2, and 1 where σ stays inside.
    double riskPerLoss(double scale) const;

    /// One point's term in that sum.
    double pointLoss(double residual, double scale) const {
        return loss(residual / scale) * riskPerLoss(scale);
    }

    /// The σ that makes these residuals likeliest, searched for from `near`.
    double bestScale(std::span<const double> residuals, double near) const;

    bool hasDensity() const { return declared.whyNoDensity.empty(); }

    /// About how far one point's worth of evidence leaves the location open, at scale 1.
    double unitError() const;

    /// Whether σ drops out of `risk`, and so cannot move the fit.
    bool scaleFree() const { return declared.bounded || declared.homogeneity > 0; }

protected:
    explicit Family(Properties properties) : declared(std::move(properties)) {}

private:
    Properties declared;
};

} // namespace lab
