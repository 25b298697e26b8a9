// Uniform noise and the minimax loss: ρ(z) = 0 for |z| ≤ 1, else ∞, and Z = 2.
// The narrowest band that holds every point wins, so the extremes alone decide the fit.

#include "core/families/family_of.h"

#include <cmath>
#include <numbers>

namespace lab {
namespace {

class Uniform final : public FamilyOf<Uniform> {
public:
    Uniform() : FamilyOf({.bounded = true, .kinks = {-1, 1}}) {}

    /// The fit leaves points exactly on the edge; rounding must not push them over it.
    LossTerms terms(double z) const override {
        return {std::abs(z) <= 1 + 1e-9 ? 0.0 : infinity, 0, 0};
    }

    double logNormaliser() const override { return std::numbers::ln2; }

    double cdf(double z) const override { return std::clamp((z + 1) / 2, 0.0, 1.0); }

    double quantile(double probability) const override { return 2 * probability - 1; }

    double information() const override { return infinity; }
};

} // namespace

FamilyKind uniformKind() {
    return {.noise = "uniform",
            .loss = "minimax",
            .noiseTitle = "uniform",
            .lossTitle = "minimax",
            .method = "minimax regression",
            .tex = {R"(2\sigma)", "", R"(B\Bigl(\frac{#}{\sigma}\Bigr))",
                    R"(B(z)=0\text{ for }|z|\le 1,\text{ else }\infty)"},
            .make = makeFamily<Uniform>};
}

} // namespace lab
