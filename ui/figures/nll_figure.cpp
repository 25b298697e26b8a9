#include "core/text.h"
#include "ui/figures/equations.h"
#include "ui/figures/explore_figures.h"

#include <cmath>

namespace lab {
namespace {

/// "= 83.6 + 0.591 · 93.6 = 138.9"
Equation liveNumbers(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    if (!fit.nll) {
        return fit.status == Status::Impossible ? join({tex("{}={}"), digits("∞")}) : Equation{};
    }

    const Family& family = *analysis.family;
    const double constant =
        static_cast<double>(fit.n) * (std::log(analysis.scale()) + family.logNormaliser());

    Equation loss = digits(formatFixed(std::max(0.0, *fit.nll - constant), 1), Role::Fit);
    if (const double power = family.properties().homogeneity; power > 0) {
        const double factor = 1 / (power * std::pow(analysis.scale(), power));
        loss = join({digits(formatSignificant(factor)), tex(R"({}\cdot{})"),
                     digits(formatSignificant(fit.risk.value_or(0), 4), Role::Fit)});
    }
    return join({tex("{}={}"), digits(formatFixed(constant, 1), Role::Muted), tex("{}+{}"), loss,
                 tex("{}={}"), digits(formatFixed(*fit.nll, 1))});
}

} // namespace

Figure nllFigure(const Analysis& analysis) {
    const FamilyTex& formulas = analysis.kind().tex;
    const Equation nll = join({
        tex(R"(-\ell(\boldsymbol\theta))"),
        tex("{}={}"),
        tex(R"(n\log\bigl()" + formulas.normaliser + R"(\bigr))", Role::Muted),
        tex("{}+{}"),
        tex(formulas.factor),
        tex(R"(\,\sum\nolimits_i )" + withResidual(formulas.summand, "y^{(i)}-f(x^{(i)})"),
            Role::Fit),
        liveNumbers(analysis),
    });
    return {.title = "Maximum likelihood is " + analysis.kind().method,
            .aside = tex(formulas.where, Role::Muted),
            .equations = {nll}};
}

Figure worldFigure(const Analysis& analysis) {
    const World& world = analysis.scene.world;
    Equation truth = join({tex("y={}"), digits(formatShort(world.slope)), tex("x")});
    if (world.intercept != 0) {
        truth = join({truth, tex(world.intercept > 0 ? "{}+{}" : "{}-{}"),
                      digits(formatShort(std::abs(world.intercept)))});
    }
    truth = join({truth, tex(R"({}+\varepsilon)")});

    for (Run& run : truth) {
        run.role = Role::Truth;
    }
    return analysis.truth() != nullptr ? Figure{.title = "The world", .aside = truth}
                                       : Figure{.title = "Your data"};
}

} // namespace lab
