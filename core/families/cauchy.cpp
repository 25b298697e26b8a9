// Cauchy noise and its loss: ρ(z) = log(1 + z²), Z = π.
// Student's t with ν = 1: tails so heavy that there is no mean.

#include "core/families/family_of.h"
#include "core/families/log_product.h"

#include <cmath>
#include <numbers>

namespace lab {
namespace {

using std::numbers::pi;

class Cauchy final : public FamilyOf<Cauchy> {
public:
    Cauchy() : FamilyOf({.convex = false, .tailIndex = 1}) {}

    LossTerms terms(double z) const override {
        const double weight = 2 / (1 + z * z);
        return {std::log1p(z * z), weight * z, weight * (weight - 1)};
    }

    double totalLoss(std::span<const double> z) const override {
        return sumLogOnePlusSquares(z, 1);
    }

    double logNormaliser() const override { return std::log(pi); }

    double cdf(double z) const override { return std::atan2(1, -z) / pi; }

    double quantile(double probability) const override {
        return quantileFromTail(probability, [](double tail) { return 1 / std::tan(pi * tail); });
    }

    double information() const override { return 0.5; }
};

} // namespace

FamilyKind cauchyKind() {
    return {.noise = "cauchy",
            .loss = "cauchy",
            .noiseTitle = "Cauchy",
            .lossTitle = "Cauchy",
            .method = "Cauchy regression",
            .tex = {R"(\sigma\pi)", "", R"(\log\Bigl(1+\frac{(#)^2}{\sigma^2}\Bigr))"},
            .make = makeFamily<Cauchy>};
}

} // namespace lab
