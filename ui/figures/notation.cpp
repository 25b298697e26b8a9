#include "ui/figures/notation.h"

#include "core/families/typed.h"
#include "core/text.h"
#include "ui/figures/equations.h"

#include <fmt/format.h>

namespace lab {

const Notation& notationOf(const Analysis& analysis) {
    static const Notation theta{"θ",
                                R"(\boldsymbol\theta)",
                                "n",
                                "y^{(i)}-f(x^{(i)})",
                                "s^{(i)}f(x^{(i)})",
                                R"(\mathcal{L}(\boldsymbol\theta))",
                                R"(\ell(\boldsymbol\theta))",
                                R"(-\ell(\boldsymbol\theta))"};
    static const Notation weights{"w",
                                  R"(\mathbf{w})",
                                  "m",
                                  R"(y^{(i)}-\hat y^{(i)})",
                                  R"(s^{(i)}\mathbf{w}^\top\mathbf{x}^{(i)})",
                                  R"(P(\mathbf{y}\mid\mathbf{X};\mathbf{w}))",
                                  R"(\log P(\mathbf{y}\mid\mathbf{X};\mathbf{w}))",
                                  R"(\mathrm{NLL}(\mathbf{w}))",
                                  true};
    return analysis.scene.display.symbols == Symbols::Theta ? theta : weights;
}

RiskStyle riskStyleOf(const Analysis& analysis) {
    if (!notationOf(analysis).mean || analysis.family->properties().bounded) {
        return {"risk", R"(\mathcal{R}_{\mathrm{emp}})"};
    }
    const double factor = 1 / static_cast<double>(analysis.fit().n);
    return isQuadratic(*analysis.family) ? RiskStyle{"MSE", R"(\mathrm{MSE})", factor}
                                         : RiskStyle{"mean risk", R"(\bar{\mathcal{R}})", factor};
}

std::string coefficientLabel(const Analysis& analysis, std::size_t index) {
    const Terms terms = analysis.scene.model.terms;
    const std::string name = termNames(*analysis.sample, terms)[index];
    const bool isRole = terms.count(analysis.sample->features.size()) <= 2 && terms.degree <= 1 &&
                        analysis.sample->features.size() <= 1;
    const bool isConstant = terms.intercept && index == 0;
    const std::string symbol = notationOf(analysis).letter +
                               subscript(static_cast<int>(index) + (terms.intercept ? 0 : 1));
    return isRole || isConstant ? name + " " + symbol
                                : fmt::format("weight {} of {}", symbol, name);
}

std::string verticalLabel(const Analysis& analysis, const Plane& plane) {
    if (plane.overScale()) {
        return "scale σ";
    }
    return plane.pivot != 0 ? "height at " + formatShort(plane.pivot, 13)
                            : coefficientLabel(analysis, plane.yIndex);
}

std::string summandOf(const Analysis& analysis) {
    const Notation& notation = notationOf(analysis);
    return withResidual(analysis.kind().tex.summand,
                        analysis.labels() ? notation.margin : notation.residual);
}

Equation typedDefinition(const Analysis& analysis) {
    return join({tex("L(r)={}", Role::Fit), tex(lossOf(analysis.scene.typed).tex, Role::Fit)});
}

Equation definitionsOf(const Analysis& analysis) {
    return analysis.scene.assumed().typed ? typedDefinition(analysis)
                                          : tex(analysis.kind().tex.where, Role::Muted);
}

} // namespace lab
