// Losses for labels, of the margin m = ±f. Log-loss, log(1 + e⁻ᵐ), is minus the log of a Bernoulli
// probability. Hinge, max(0, 1 − m), is not.

#include "core/families/catalogue.h"
#include "core/families/family_of.h"

#include <cmath>

namespace lab {
namespace {

/// A label is 1 where f plus logistic noise is above 0, so that is the CDF here.
template <class Concrete>
class OfMargin : public FamilyOf<Concrete> {
public:
    double logNormaliser() const override { return 0; }

    double cdf(double z) const override { return 1 / (1 + std::exp(-z)); }

    double quantile(double probability) const override {
        return std::log(probability / (1 - probability));
    }

    double information() const override { return 1; }

private:
    friend Concrete;

    explicit OfMargin(const Properties& properties) : FamilyOf<Concrete>(properties) {}
};

class LogLoss final : public OfMargin<LogLoss> {
public:
    LogLoss() : OfMargin({.symmetric = false, .labels = true}) {}

    LossTerms terms(double m) const override {
        const double decay = std::exp(-std::abs(m));
        const double inverse = 1 / (1 + decay);
        return {std::max(-m, 0.0) + std::log1p(decay), m > 0 ? -decay * inverse : -inverse,
                decay * inverse * inverse};
    }
};

class Hinge final : public OfMargin<Hinge> {
public:
    Hinge()
        : OfMargin({.symmetric = false,
                    .kinks = {1},
                    .pieces = {{.constant = 1, .linear = -1}, {.from = 1}},
                    .labels = true,
                    .whyNoDensity = "Hinge is the loss of no distribution over the two labels, so "
                                    "there is only a risk to minimise."}) {}

    LossTerms terms(double m) const override {
        return {std::max(0.0, 1 - m), m < 1 ? -1.0 : 0.0, 0};
    }
};

} // namespace

FamilyKind bernoulliKind() {
    return {.noise = "bernoulli",
            .loss = "log-loss",
            .noiseTitle = "Bernoulli",
            .lossTitle = "log-loss",
            .method = "logistic regression",
            .tex = {"", "", R"(\log\bigl(1+e^{-#}\bigr))", R"(s^{(i)}=2y^{(i)}-1)"},
            .make = makeFamily<LogLoss>,
            .labels = true};
}

FamilyKind hingeKind() {
    return {.noise = "",
            .loss = "hinge",
            .noiseTitle = "hinge",
            .lossTitle = "hinge",
            .method = "",
            .tex = {"", "", R"(\max\bigl(0,1-#\bigr))", R"(s^{(i)}=2y^{(i)}-1)"},
            .make = makeFamily<Hinge>,
            .labels = true};
}

} // namespace lab
