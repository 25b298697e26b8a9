// Hyperbolic secant noise and the log-cosh loss: ρ(z) = log cosh z, Z = π.
// Like L2 near 0 and like L1 far out, and smooth throughout.

#include "core/families/family_of.h"
#include "core/numeric/vector_math.h"

#include <cmath>
#include <numbers>

namespace lab {
namespace {

using std::numbers::pi;

class Sech final : public FamilyOf<Sech> {
public:
    Sech() : FamilyOf({}) {}

    /// All three come from exp(−2|z|), which cannot overflow as cosh does.
    LossTerms terms(double z) const override {
        const double decay = std::exp(-2 * std::abs(z));
        const double inverse = 1 / (1 + decay);
        return {std::abs(z) + std::log((1 + decay) / 2), std::copysign((1 - decay) * inverse, z),
                4 * decay * inverse * inverse};
    }

    double logNormaliser() const override { return std::log(pi); }

    double cdf(double z) const override { return 2 / pi * std::atan(std::exp(z)); }

    double quantile(double probability) const override {
        return quantileFromTail(probability,
                                [](double tail) { return -std::log(std::tan(pi * tail / 2)); });
    }

    double information() const override { return 0.5; }
};

} // namespace

FamilyKind sechKind() {
    return {.noise = "sech",
            .loss = "log-cosh",
            .noiseTitle = "Sech",
            .lossTitle = "log-cosh",
            .method = "log-cosh regression",
            .tex = {R"(\sigma\pi)", "", R"(\log\cosh\frac{#}{\sigma})"},
            .make = makeFamily<Sech>};
}

} // namespace lab
