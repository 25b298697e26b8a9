// Gaussian noise and the L2 loss: ρ(z) = z²/2, Z = √(2π).
// It estimates the mean, and a point pulls on the fit in proportion to its distance.

#include "core/families/family_of.h"
#include "core/numeric/special.h"

#include <cmath>
#include <numbers>

namespace lab {
namespace {

class Gaussian final : public FamilyOf<Gaussian> {
public:
    Gaussian() : FamilyOf({.homogeneity = 2, .pieces = {{.quadratic = 0.5}}}) {}

    LossTerms terms(double z) const override { return {z * z / 2, z, 1}; }

    double logNormaliser() const override { return std::log(2 * std::numbers::pi) / 2; }

    double cdf(double z) const override { return normalCdf(z); }

    double quantile(double probability) const override { return normalQuantile(probability); }

    double information() const override { return 1; }
};

} // namespace

FamilyKind gaussianKind() {
    return {.noise = "gaussian",
            .loss = "l2",
            .noiseTitle = "Gaussian",
            .lossTitle = "L2",
            .method = "least squares",
            .tex = {R"(\sigma\sqrt{2\pi})", R"(\frac{1}{2\sigma^2})", R"(\bigl(#\bigr)^2)"},
            .make = makeFamily<Gaussian>};
}

} // namespace lab
