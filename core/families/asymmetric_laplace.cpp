// Asymmetric Laplace noise and the pinball loss: ρ(z) = z(τ − [z < 0]), Z = 1/(τ(1−τ)).
// It estimates the τ-quantile: the noise has that quantile at 0, not its mean.

#include "core/families/family_of.h"

#include <cmath>

namespace lab {
namespace {

class AsymmetricLaplace final : public FamilyOf<AsymmetricLaplace> {
public:
    explicit AsymmetricLaplace(double level)
        : FamilyOf({.symmetric = level == 0.5,
                    .homogeneity = 1,
                    .kinks = {0},
                    .pieces = {{.linear = level - 1}, {.from = 0, .linear = level}}}),
          tau(level) {}

    LossTerms terms(double z) const override {
        const double slope = (z > 0 ? tau : 0.0) + (z < 0 ? tau - 1 : 0.0);
        return {z * slope, slope, 0};
    }

    double logNormaliser() const override { return -std::log(tau * (1 - tau)); }

    double cdf(double z) const override {
        return z < 0 ? tau * std::exp(-loss(z)) : 1 - (1 - tau) * std::exp(-loss(z));
    }

    double quantile(double probability) const override {
        return probability < tau ? std::log(probability / tau) / (1 - tau)
                                 : -std::log((1 - probability) / (1 - tau)) / tau;
    }

    double information() const override { return tau * (1 - tau); }

private:
    double tau;
};

} // namespace

FamilyKind asymmetricLaplaceKind() {
    return {.noise = "asymmetric-laplace",
            .loss = "pinball",
            .noiseTitle = "asymmetric Laplace",
            .lossTitle = "pinball",
            .method = "quantile regression",
            .shape = Shape{"τ", "Quantile τ", 0.75, {{0.001, 0.999}, {0.05, 0.95}}},
            .tex = {R"(\tfrac{\sigma}{\tau(1-\tau)})", R"(\frac{1}{\sigma})",
                    R"(\rho_\tau\bigl(#\bigr))",
                    R"(\rho_\tau(r)=\tau r\text{ for }r\ge 0,\text{ else }(\tau-1)r)"},
            .make = makeFamily<AsymmetricLaplace>};
}

} // namespace lab
