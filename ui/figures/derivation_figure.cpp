#include "core/text.h"
#include "ui/figures/derive_figures.h"
#include "ui/figures/equations.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/notation.h"
#include "ui/figures/plotting.h"

#include <fmt/format.h>

namespace lab {
namespace {

/// The seven lines, with their numbers at one place.
struct Lines {
    const Analysis& analysis;
    const Derivation& numbers = *analysis.derivation;
    const Notation& notation = notationOf(analysis);
    const FamilyTex& formulas = analysis.kind().tex;
    const Properties& properties = analysis.family->properties();
    std::size_t at = numbers.indexOf(analysis.scene.viewpoint.probe);
    std::string summand = summandOf(analysis);
    std::string density = R"(p(y^{(i)}\mid x^{(i)},)" + notation.weights + ")";

    /// "= 0.34 · 0.21 ⋯": the first points' shares.
    Equation firstFew(Column Derivation::OnePoint::* column, bool product) const {
        Equation shown = tex("{}={}");
        for (std::size_t i = 0; i < std::min<std::size_t>(2, numbers.points.size()); ++i) {
            const double value = (numbers.points[i].*column)[at];
            const char* sign = product ? R"({}\cdot{})" : (value < 0 ? "{}-{}" : "{}+{}");
            shown = join({shown, tex(i > 0 ? sign : ""),
                          digits(formatSignificant(i > 0 ? std::abs(value) : value), Role::Muted)});
        }
        return join(
            {shown, tex(analysis.fit().n <= 2 ? "" : (product ? R"(\,\cdots)" : R"({}+\cdots)"),
                        Role::Muted)});
    }

    Equation total(double value) const {
        return join({tex("{}={}"), digits(formatFixed(value, 2), Role::Fit)});
    }

    Statement onePoint() const {
        const Equation first =
            join({tex("{}={}"), digits(formatSignificant(numbers.points[0].density[at]), Role::Fit),
                  tex(R"(\ \text{ at }i=1)", Role::Muted)});
        if (analysis.labels()) {
            return {join({tex(density),
                          tex(R"({}=1\big/\bigl(1+e^{-)" + notation.margin + R"(}\bigr))"), first}),
                    "Assume that the model gives the log-odds of a 1: that gives each label a "
                    "probability."};
        }
        return {join({tex(density), tex("{}={}"),
                      tex(R"(\bigl()" + formulas.normaliser + R"(\bigr)^{-1})", Role::Muted),
                      tex(R"(\exp\Bigl(-)" + formulas.factor + summand + R"(\Bigr))"), first}),
                fmt::format("Assume {} noise around the model: that gives each y a density.",
                            analysis.kind().noiseTitle)};
    }

    Statement product() const {
        const double value = numbers.product[at];
        std::string note = analysis.labels()
                               ? "The labels are independent, so their probabilities multiply."
                               : "The points are independent, so their densities multiply.";
        if (std::isfinite(numbers.nll[at]) && (value == 0 || std::isinf(value))) {
            note = fmt::format(
                "Independent points multiply, but this product {} in a computer's numbers.",
                value == 0 ? "underflows to 0" : "overflows");
        }
        return {join({tex(notation.likelihood), tex(R"({}=\prod\nolimits_i )" + density),
                      firstFew(&Derivation::OnePoint::density, true), tex("{}={}"),
                      digits(formatShort(value, 3), Role::Fit)}),
                note};
    }

    Statement logarithm() const {
        return {join({tex(notation.logLikelihood), tex(R"({}=\sum\nolimits_i\log )" + density),
                      firstFew(&Derivation::OnePoint::logDensity, false), total(-numbers.nll[at])}),
                "The log always rises, so it keeps the maximum in place, and it turns the product "
                "into a sum."};
    }

    Statement negated() const {
        return {join({nllFormula(analysis, Role::Plain), total(numbers.nll[at])}),
                "Changing the sign turns the maximum into a minimum, at the same place."};
    }

    Statement withoutConstants() const {
        const char* note = formulas.factor.empty() ? "∝ drops the added constant, which cannot "
                                                     "move the minimum; σ stays inside the sum."
                                                   : "∝ drops the added constant and the positive "
                                                     "factor; neither can move the minimum.";
        return {join({tex(notation.nll), tex(R"({}\propto\sum\nolimits_i )" + summand),
                      firstFew(&Derivation::OnePoint::loss, false),
                      equals(numbers.sum[at], 4, Role::Fit)}),
                analysis.labels() ? "For labels there is no constant to drop." : note};
    }

    Statement risk() const {
        const RiskStyle style = riskStyleOf(analysis);
        const bool mean = notation.mean && !properties.bounded;
        const std::string name = properties.bounded ? "barrier" : analysis.kind().lossTitle;
        return {join({tex(style.tex + "(" + notation.weights + ")"),
                      tex(mean ? R"({}=\frac1m\sum\nolimits_i L^{(i)})"
                               : R"({}=\sum\nolimits_i L^{(i)})"),
                      equals(style.factor * numbers.sum[at], 4, Role::Fit),
                      tex(R"(,\qquad L^{(i)}=)" + summand)}),
                fmt::format("Call each term a loss ({}): maximum likelihood is risk minimisation.",
                            name)};
    }

    Statement bestScale() const {
        if (analysis.labels()) {
            return {{}, "Labels have no σ, so nothing is left to optimise."};
        }

        const std::string mean = R"(\frac1)" + notation.count + R"(\sum\nolimits_i )" + summand;
        const double power = properties.homogeneity;
        std::string formula = R"(\operatorname*{arg\,min}_\sigma\;)" + notation.nll;
        std::string note =
            "Last, free σ. It sits inside the loss, so it and the weights must be found together.";
        if (properties.bounded) {
            formula = R"(\max\nolimits_i\bigl|)" + notation.residual + R"(\bigr|)";
            note = "Last, free σ. The narrowest band that holds every point wins: that is minimax.";
        } else if (power > 0) {
            formula = analysis.kind().shape && analysis.scene.assumed().shape == power
                          ? R"(\Bigl()" + mean + R"(\Bigr)^{1/p})"
                          : (power == 2 ? R"(\sqrt{)" + mean + "}" : mean);
            note = "Last, free σ. Its best value rises with the risk, so the minimum stays where "
                   "it was.";
        }
        const Equation line = tex(R"(\hat\sigma=)" + formula);
        return {numbers.bestScale.empty()
                    ? line
                    : join({line, equals(numbers.bestScale[at], 4, Role::Fit)}),
                note};
    }
};

} // namespace

Figure derivationFigure(const Analysis& analysis, int most) {
    if (!analysis.derivation) {
        return emptyFigure("From likelihood to risk", analysis, "likelihood");
    }

    const Lines lines{analysis};
    const int current = analysis.scene.viewpoint.line;
    const int last = analysis.scene.display.everyLine && most == derivationLines ? most : current;
    constexpr std::array<Statement (Lines::*)() const, derivationLines> order{
        &Lines::onePoint,         &Lines::product, &Lines::logarithm, &Lines::negated,
        &Lines::withoutConstants, &Lines::risk,    &Lines::bestScale};

    Figure figure{.title = "From likelihood to risk", .aside = definitionsOf(analysis)};
    for (int line = std::max(1, last - most + 1); line <= last; ++line) {
        Statement& statement = figure.equations.emplace_back((lines.*order.at(line - 1))());
        statement.note = fmt::format("{}. {}", line, statement.note);
        statement.current = line == current;
    }
    if (analysis.derivation->widened) {
        figure.notice = fmt::format("Lines 1 to 6 hold σ at {}, a little above the fit's, so that "
                                    "more than one line is possible.",
                                    formatSignificant(analysis.derivation->scale));
    }
    return figure;
}

} // namespace lab
