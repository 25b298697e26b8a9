// The user's own loss: ρ(z) = b·L(z), and Z = exp(−a) if it has a density.

#include "core/families/typed.h"

#include "core/families/family_of.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

Properties propertiesOf(const Study& study) {
    const Verdict& verdict = study.verdict;
    Properties properties{.convex = false,
                          .symmetric = false,
                          .tailIndex = verdict.tailIndex,
                          .typed = true,
                          .mode = verdict.mode,
                          .falls = verdict.falls};
    const double width = verdict.a ? verdict.quantile(0.75) - verdict.quantile(0.25) : 1;
    for (const double place : verdict.landmarks) {
        const auto jump = [&](double step) {
            const LossTerms left = study.loss.terms(place - step);
            const LossTerms right = study.loss.terms(place + step);
            return std::abs(right.slope - left.slope) * width + std::abs(right.value - left.value);
        };
        const double step = 1e-9 * (width + std::abs(place));
        (jump(step) <= 0.5 * jump(100 * step) + 1e-12 && std::isfinite(jump(step))
             ? properties.joints
             : properties.kinks)
            .push_back(place);
    }

    if (!verdict.a) {
        properties.whyNoDensity =
            "This loss gives no density, so there is only a risk to minimise.";
    }
    if (verdict.likeness && verdict.likeness->location == 0) {
        properties.twin = verdict.likeness->family.make();
        properties.twinScale = verdict.likeness->scale;
    }
    return properties;
}

class TypedFamily final : public FamilyOf<TypedFamily> {
public:
    explicit TypedFamily(const std::shared_ptr<const Study>& given)
        : FamilyOf(propertiesOf(*given)), study(given), fisher(measureInformation()) {}

    /// Where the formula is undefined, no residual may lie.
    LossTerms terms(double z) const override {
        const LossTerms terms = study->loss.terms(z);
        const double b = study->verdict.b;
        return {std::isnan(terms.value) ? infinity : b * terms.value, b * terms.slope,
                b * terms.curvature};
    }

    double totalLoss(std::span<const double> z) const override {
        const double sum = study->loss.sum(z);
        return std::isnan(sum) ? infinity : study->verdict.b * sum;
    }

    double logNormaliser() const override { return -study->verdict.a.value_or(0); }

    double cdf(double z) const override { return study->verdict.cdf(z); }

    double quantile(double probability) const override {
        return study->verdict.quantile(probability);
    }

    double information() const override { return fisher; }

private:
    /// Infinite where the density jumps or has a cusp.
    double measureInformation() const {
        if (!hasDensity()) {
            return infinity;
        }
        if (const auto& like = study->verdict.likeness) {
            return like->family.make()->information() / (like->scale * like->scale);
        }

        const double width = quantile(0.75) - quantile(0.25);
        for (const double kink : properties().kinks) {
            const double step = 1e-9 * (width + std::abs(kink));
            const double steepest =
                std::max(std::abs(terms(kink + step).slope), std::abs(terms(kink - step).slope));
            if (std::abs(density(kink + step) - density(kink - step)) * width > 1e-4 ||
                steepest * width > 1e3) {
                return infinity;
            }
        }
        constexpr int nodes = 2001;
        double sum = 0;
        for (const double logit : evenlySpaced({-16, 16}, nodes)) {
            const double u = 1 / (1 + std::exp(-logit));
            sum += std::pow(terms(quantile(u)).slope, 2) * u * (1 - u);
        }
        return sum > 0 ? sum * 32 / (nodes - 1) : infinity;
    }

    std::shared_ptr<const Study> study;
    double fisher;
};

} // namespace

Formula lossOf(const Typed& typed) {
    Formula loss = parseFormula(typed.text);
    if (typed.isDensity) {
        const int density = static_cast<int>(loss.steps.size()) - 1;
        loss.steps.insert(loss.steps.end(),
                          {{Formula::Op::Log, density}, {Formula::Op::Negate, density + 1}});
        loss.tex = R"(-\log\left()" + loss.tex + R"(\right))";
    }
    return loss;
}

std::shared_ptr<const Study> study(const Typed& typed) {
    // The world, the model and the page all ask about the same formula.
    thread_local std::pair<Typed, std::shared_ptr<const Study>> last;
    if (!last.second || last.first != typed) {
        const Formula loss = lossOf(typed);
        last = {typed,
                std::make_shared<const Study>(Study{loss, judgeLoss(shapeOf(loss), typed.b)})};
    }
    return last.second;
}

std::shared_ptr<const Family> typedFamily(const Typed& typed) {
    return std::make_shared<TypedFamily>(study(typed));
}

FamilyKind typedKind() {
    return {.noise = "typed",
            .loss = "typed",
            .noiseTitle = "typed",
            .lossTitle = "typed",
            .method = "regression with your loss",
            .tex = {R"(\sigma e^{-a})", "", R"(b\,L\Bigl(\frac{#}{\sigma}\Bigr))"}};
}

} // namespace lab
