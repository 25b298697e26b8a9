// Huber's noise and loss: ρ(z) = z²/2 for |z| ≤ δ, else δ(|z| − δ/2).
// Z = √(2π)(2Φ(δ) − 1) + (2/δ)exp(−δ²/2). Gaussian in the middle, Laplace in the tails.

#include "core/families/family_of.h"
#include "core/numeric/special.h"

#include <cmath>
#include <numbers>

namespace lab {
namespace {

const double rootTwoPi = std::sqrt(2 * std::numbers::pi);

class Huber final : public FamilyOf<Huber> {
public:
    explicit Huber(double threshold)
        : FamilyOf({.joints = {-threshold, threshold},
                    .pieces = {{-infinity, -threshold * threshold / 2, -threshold},
                               {.from = -threshold, .quadratic = 0.5},
                               {threshold, -threshold * threshold / 2, threshold}}}),
          delta(threshold),
          middle(rootTwoPi * std::erf(delta / std::numbers::sqrt2)),
          wing(std::exp(-delta * delta / 2) / delta),
          normaliser(middle + 2 * wing) {}

    LossTerms terms(double z) const override {
        const double pull = z > delta ? delta : (z < -delta ? -delta : z);
        return {pull * (z - pull / 2), pull, std::abs(z) <= delta ? 1.0 : 0.0};
    }

    double logNormaliser() const override { return std::log(normaliser); }

    double cdf(double z) const override {
        const double distance = std::abs(z);
        const double mass = distance > delta
                                ? std::exp(-loss(z)) / delta
                                : wing + rootTwoPi * (normalCdf(-distance) - normalCdf(-delta));
        return cdfFromTail(z, mass / normaliser);
    }

    double quantile(double probability) const override {
        return quantileFromTail(probability, [this](double tail) {
            const double mass = tail * normaliser;
            return mass < wing ? delta / 2 - std::log(mass * delta) / delta
                               : -normalQuantile((mass - wing) / rootTwoPi + normalCdf(-delta));
        });
    }

    double information() const override { return middle / normaliser; }

private:
    double delta;
    double middle; ///< ∫ exp(−ρ) over [−δ, δ]
    double wing;   ///< ∫ exp(−ρ) over [δ, ∞)
    double normaliser;
};

} // namespace

FamilyKind huberKind() {
    return {
        .noise = "huber",
        .loss = "huber",
        .noiseTitle = "Huber",
        .lossTitle = "Huber",
        .method = "Huber regression",
        .shape = Shape{"δ", "Threshold δ", 1.345, {{0.001, 1000}, {0.1, 5}, true}},
        .tex = {R"(\sigma Z_\delta)", "", R"(H_\delta\Bigl(\frac{#}{\sigma}\Bigr))",
                R"(H_\delta(z)=z^2/2\text{ for }|z|\le\delta,\text{ else }\delta(|z|-\delta/2))"},
        .make = makeFamily<Huber>};
}

} // namespace lab
