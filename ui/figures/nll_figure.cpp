#include "core/text.h"
#include "ui/figures/equations.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/notation.h"

#include <cmath>

namespace lab {
namespace {

/// "= 83.6 + 0.591 · 93.6 = 138.9"
Equation liveNumbers(const Analysis& analysis, double nll, double risk, double scale, Role role) {
    if (analysis.labels()) {
        return join({tex("{}={}"), digits(formatFixed(nll, 1))});
    }

    const Family& family = *analysis.family;
    const double constant =
        static_cast<double>(analysis.fit().n) * (std::log(scale) + family.logNormaliser());
    Equation loss = digits(formatFixed(nll - constant, 1), role);
    if (family.properties().homogeneity > 0) {
        loss = join({digits(formatSignificant(1 / family.riskPerLoss(scale))), tex(R"({}\cdot{})"),
                     digits(formatSignificant(risk, 4), role)});
    }
    return join({tex("{}={}"), digits(formatFixed(constant, 1), Role::Muted), tex("{}+{}"), loss,
                 tex("{}={}"), digits(formatFixed(nll, 1))});
}

Equation comparison(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    const bool showsFit = analysis.scene.display.fit;
    if (const std::optional<Guessed>& yours = analysis.guessed) {
        const Equation own =
            liveNumbers(analysis, yours->nll, yours->risk, yours->guess.scale, Role::Yours);
        return showsFit && fit.nll
                   ? join({own, tex(R"(\quad\text{and for the fit}\;\,)", Role::Muted),
                           digits(formatFixed(*fit.nll, 1), Role::Fit)})
                   : own;
    }
    if (fit.status == Status::Impossible) {
        return equals(infinity);
    }
    return showsFit && fit.nll
               ? liveNumbers(analysis, *fit.nll, fit.risk.value_or(0), analysis.scale(), Role::Fit)
               : Equation{};
}

} // namespace

Equation nllFormula(const Analysis& analysis, Role role) {
    const FamilyTex& formulas = analysis.kind().tex;
    const Notation& notation = notationOf(analysis);
    const Equation constant =
        analysis.labels()
            ? Equation{}
            : join({tex(notation.count + R"(\log\bigl()" + formulas.normaliser + R"(\bigr))",
                        Role::Muted),
                    tex("{}+{}")});
    return join({tex(notation.nll), tex("{}={}"), constant, tex(formulas.factor),
                 tex(R"(\,\sum\nolimits_i )" + summandOf(analysis), role)});
}

Figure nllFigure(const Analysis& analysis) {
    if (analysis.scene.model.hasPrior() && analysis.fit().nll) {
        const std::string weight = notationOf(analysis).mean ? "w_j^2" : R"(\theta_j^2)";
        const double penalty = penaltyOf(analysis.fit(), analysis.scene.model.prior);
        const double lambda = std::pow(analysis.scale() / analysis.scene.model.prior, 2);
        return {.title = isQuadratic(*analysis.family)
                             ? "With this prior, the MAP estimate is ridge regression"
                             : "The MAP estimate minimises the NLL plus a penalty",
                .aside = isQuadratic(*analysis.family)
                             ? join({tex(R"(\lambda=\sigma^2/s^2)"), equals(lambda, 3)})
                             : Equation{},
                .equations = {
                    {join({tex(notationOf(analysis).nll, Role::Assumed), tex("{}+{}"),
                           tex(R"(\frac1{2s^2}\sum\nolimits_{j\ge1})" + weight, Role::Pinned),
                           tex("{}={}"), digits(formatFixed(*analysis.fit().nll, 1), Role::Assumed),
                           tex("{}+{}"), digits(formatFixed(penalty, 1), Role::Pinned)})}}};
    }
    if (!analysis.family->hasDensity()) {
        const RiskStyle style = riskStyleOf(analysis);
        const std::optional<double> risk = analysis.fit().risk;
        return {.title = "Risk minimisation, with no likelihood",
                .aside = definitionsOf(analysis),
                .equations = {{join(
                    {tex(style.tex), tex(notationOf(analysis).mean ? R"({}=\frac1m)" : "{}={}"),
                     tex(R"(\,\sum\nolimits_i )" + summandOf(analysis), Role::Fit),
                     risk && analysis.scene.display.fit ? equals(style.factor * *risk)
                                                        : Equation{}})}}};
    }
    return {.title = "Maximum likelihood is " + analysis.kind().method,
            .aside = definitionsOf(analysis),
            .equations = {{join({nllFormula(analysis, analysis.guessed ? Role::Yours : Role::Fit),
                                 comparison(analysis)})}}};
}

Figure worldFigure(const Analysis& analysis) {
    const World& world = analysis.scene.world;
    Equation truth = join({tex(world.noise.kind->labels ? R"(\text{log-odds}={})" : "y={}"),
                           digits(formatShort(world.slope)), tex("x")});
    if (world.curvature != 0) {
        truth = join({truth, tex(world.curvature > 0 ? "{}+{}" : "{}-{}"),
                      digits(formatShort(std::abs(world.curvature))), tex("x^2")});
    }
    if (world.intercept != 0) {
        truth = join({truth, tex(world.intercept > 0 ? "{}+{}" : "{}-{}"),
                      digits(formatShort(std::abs(world.intercept)))});
    }
    truth = join({truth, tex(world.noise.kind->labels ? "" : R"({}+\varepsilon)")});

    for (Run& run : truth) {
        run.role = Role::Truth;
    }
    return analysis.truth() != nullptr
               ? Figure{.title = "The world", .aside = truth}
               : Figure{.title = analysis.scene.hasImportedData() ? "Your data" : "Real data"};
}

} // namespace lab
