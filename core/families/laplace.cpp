// Laplace noise and the L1 loss: ρ(z) = |z|, Z = 2.
// It estimates the median, and every point pulls on the fit with the same force.

#include "core/families/family_of.h"

#include <cmath>
#include <numbers>

namespace lab {
namespace {

class Laplace final : public FamilyOf<Laplace> {
public:
    Laplace()
        : FamilyOf({.homogeneity = 1,
                    .kinks = {0},
                    .pieces = {{.linear = -1}, {.from = 0, .linear = 1}}}) {}

    LossTerms terms(double z) const override { return {std::abs(z), sign(z), 0}; }

    double logNormaliser() const override { return std::numbers::ln2; }

    double cdf(double z) const override { return cdfFromTail(z, std::exp(-std::abs(z)) / 2); }

    double quantile(double probability) const override {
        return quantileFromTail(probability, [](double tail) { return -std::log(2 * tail); });
    }

    double information() const override { return 1; }
};

} // namespace

FamilyKind laplaceKind() {
    return {.noise = "laplace",
            .loss = "l1",
            .noiseTitle = "Laplace",
            .lossTitle = "L1",
            .method = "least absolute deviations",
            .tex = {R"(2\sigma)", R"(\frac{1}{\sigma})", R"(\bigl|#\bigr|)"},
            .make = makeFamily<Laplace>};
}

} // namespace lab
