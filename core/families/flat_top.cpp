// Flat-top noise and the ε-insensitive loss: ρ(z) = max(0, |z| − c), Z = 2(1 + c).
// Points inside a tube around the fit cost nothing, as in support vector regression.

#include "core/families/family_of.h"

#include <cmath>

namespace lab {
namespace {

Properties propertiesFor(double c) {
    if (c == 0) {
        return {.kinks = {0}, .pieces = {{.linear = -1}, {.from = 0, .linear = 1}}};
    }
    return {.kinks = {-c, c}, .pieces = {{-infinity, -c, -1}, {.from = -c}, {c, -c, 1}}};
}

class FlatTop final : public FamilyOf<FlatTop> {
public:
    explicit FlatTop(double halfWidth) : FamilyOf(propertiesFor(halfWidth)), c(halfWidth) {}

    LossTerms terms(double z) const override {
        const double excess = std::abs(z) - c;
        return {excess > 0 ? excess : 0.0, excess > 0 ? sign(z) : 0.0, 0};
    }

    double logNormaliser() const override { return std::log(2 * (1 + c)); }

    double cdf(double z) const override {
        const double mass = std::abs(z) > c ? std::exp(-loss(z)) : 1 + c - std::abs(z);
        return cdfFromTail(z, mass / (2 * (1 + c)));
    }

    double quantile(double probability) const override {
        return quantileFromTail(probability, [this](double tail) {
            const double mass = 2 * (1 + c) * tail;
            return mass < 1 ? c - std::log(mass) : 1 + c - mass;
        });
    }

    double information() const override { return 1 / (1 + c); }

private:
    double c;
};

} // namespace

FamilyKind flatTopKind() {
    return {.noise = "flat-top",
            .loss = "epsilon-insensitive",
            .noiseTitle = "flat-top",
            .lossTitle = "ε-insensitive",
            .method = "ε-insensitive regression",
            .shape = Shape{"c", "Half-width c", 0.5, {{0, 1000}, {0, 4}}},
            .tex = {R"(2\sigma(1+c))", "", R"(\max\Bigl(0,\frac{|#|}{\sigma}-c\Bigr))"},
            .make = makeFamily<FlatTop>};
}

} // namespace lab
