// Generalised normal noise and the Lp loss: ρ(z) = |z|ᵖ/p, Z = 2 p^(1/p) Γ(1 + 1/p).
// It runs from Laplace (p = 1) through Gaussian (p = 2) towards uniform.

#include "core/families/family_of.h"
#include "core/families/tail_table.h"
#include "core/numeric/special.h"
#include "core/numeric/vector_math.h"

#include <cmath>

namespace lab {
namespace {

Properties propertiesFor(double p) {
    if (p == 1 || p == 2) {
        return findFamilyKind(p == 1 ? "l1" : "l2")->make(0)->properties();
    }
    return {.homogeneity = p, .joints = {0}};
}

/// ρ(z) has a gamma distribution of shape 1/p. Close to 0, where zᵖ underflows, the density is
/// flat.
double tailInverseOf(double p, double logZ, double tail) {
    const double ifFlat = (0.5 - tail) * std::exp(logZ);
    return std::pow(ifFlat, p) < 1e-17 ? ifFlat
                                       : std::pow(p * gammaTailInverse(1 / p, 2 * tail), 1 / p);
}

class GeneralizedNormal final : public FamilyOf<GeneralizedNormal> {
public:
    explicit GeneralizedNormal(double power)
        : FamilyOf(propertiesFor(power)),
          p(power),
          logZ(std::log(2) + std::log(p) / p + logGamma(1 + 1 / p)),
          tailInverse([this](double tail) { return tailInverseOf(p, logZ, tail); }) {}

    /// For p < 2 the curvature at 0 is infinite; it is reported as huge.
    LossTerms terms(double z) const override {
        const double weight = std::pow(std::max(std::abs(z), 1e-150), p - 2);
        return {weight * z * z / p, weight * z, (p - 1) * weight};
    }

    double logNormaliser() const override { return logZ; }

    double cdf(double z) const override {
        return loss(z) < 1e-17 ? 0.5 + z * std::exp(-logZ)
                               : cdfFromTail(z, gammaTail(1 / p, loss(z)) / 2);
    }

    double quantile(double probability) const override {
        return quantileFromTail(probability, tailInverse);
    }

    double information() const override {
        return std::pow(p, 2 - 2 / p) * std::exp(logGamma(2 - 1 / p) - logGamma(1 / p));
    }

private:
    double p;
    double logZ;
    TailTable tailInverse;
};

} // namespace

FamilyKind generalizedNormalKind() {
    return {.noise = "generalized-normal",
            .loss = "lp",
            .noiseTitle = "generalised normal",
            .lossTitle = "Lp",
            .method = "Lp regression",
            .shape = Shape{"p", "Power p", 1.5, {{1, 20}, {1, 8}, true}},
            .tex = {R"(\sigma Z_p)", R"(\frac{1}{p\sigma^p})", R"(\bigl|#\bigr|^p)",
                    R"(Z_p=2p^{1/p}\,\Gamma(1+1/p))"},
            .make = makeFamily<GeneralizedNormal>};
}

} // namespace lab
