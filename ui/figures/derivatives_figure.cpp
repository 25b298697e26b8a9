#include "core/text.h"
#include "ui/figures/equations.h"
#include "ui/figures/notation.h"
#include "ui/figures/optimise_figures.h"
#include "ui/figures/plotting.h"

#include <fmt/format.h>

namespace lab {
namespace {

std::string verdictOn(const Analysis& analysis, const Curvature& hessian) {
    const bool one = analysis.landscape->oneDimension();
    switch (hessian.kind(one)) {
    case Curvature::PositiveDefinite:
        return one ? "The second derivative is positive: the risk curves upwards."
                   : "The Hessian is positive definite: the risk curves up in every direction.";
    case Curvature::Indefinite:
        return "The Hessian is indefinite: the risk curves up one way and down another.";
    case Curvature::Negative:
        return one ? "The second derivative is negative: the risk curves downwards."
                   : "The Hessian has no positive eigenvalue: the risk curves downwards.";
    case Curvature::Semidefinite:
        break;
    }
    if (hessian.xx == 0 && hessian.yy == 0) {
        return one ? "The second derivative is 0: no curvature here."
                   : "The Hessian is 0, so only semidefinite: no curvature here.";
    }
    return "The Hessian is only positive semidefinite: one direction is flat.";
}

Statement updateRule(const Analysis& analysis, bool usesCurvature) {
    const Notation& notation = notationOf(analysis);
    const RiskStyle risk = riskStyleOf(analysis);
    const std::string start = notation.weights + R"(\leftarrow )" + notation.weights + "-";
    if (usesCurvature) {
        return {tex(start + R"(\mathbf{H}^{-1}\nabla )" + risk.tex),
                "The next step goes to where the local parabola is level."};
    }

    const std::string rate = notation.mean || analysis.family->properties().bounded
                                 ? R"(\eta\,)"
                                 : R"(\tfrac{\eta}{n}\,)";
    constexpr std::array notes{
        "The next step goes against the gradient.",
        "The next step estimates the gradient from a random batch.",
        "Newton's method needs curvature, so the next step follows the (sub)gradient."};
    return {tex(start + rate +
                (analysis.scene.optimiser.method == Method::Stochastic ? R"(\widehat\nabla )"
                                                                       : R"(\nabla )") +
                risk.tex),
            notes.at(static_cast<std::size_t>(analysis.scene.optimiser.method))};
}

} // namespace

Figure derivativesFigure(const Analysis& analysis) {
    if (!analysis.descent) {
        return emptyFigure("Gradient and Hessian", analysis, "gradient");
    }

    const RiskStyle risk = riskStyleOf(analysis);
    const std::size_t step = analysis.descent->indexOf(analysis.scene.viewpoint.step);
    const RiskTerms& here = analysis.descent->steps[step];
    const double k = risk.factor;
    const Curvature h{k * here.hessian.xx, k * here.hessian.xy, k * here.hessian.yy};
    const bool one = analysis.landscape->oneDimension();
    const Interval eigenvalues = h.eigenvalues(one);

    Equation gradient =
        join({tex(R"(\nabla )" + risk.tex), equals(k * here.gradient.x, 4, Role::Yours)});
    Equation hessian = tex(R"(\mathbf{H})");
    if (!one) {
        gradient = join({tex(R"(\nabla )" + risk.tex), tex("{}={}"),
                         columnVector({k * here.gradient.y, k * here.gradient.x}, Role::Yours)});
        hessian = join({hessian, tex("{}={}"), matrix({{h.yy, h.xy}, {h.xy, h.xx}}, Role::Fit),
                        tex(R"(\qquad\lambda={})"), digits(formatSignificant(eigenvalues.high, 4)),
                        tex(R"(,\;)"), digits(formatSignificant(eigenvalues.low, 4))});
    } else if (isQuadratic(*analysis.family) && analysis.scene.model.terms.degree == 1) {
        hessian = join(
            {hessian,
             tex(notationOf(analysis).mean ? R"({}=\tfrac2m\sum\nolimits_i\bigl(x^{(i)}\bigr)^2)"
                                           : R"({}=2\sum\nolimits_i\bigl(x^{(i)}\bigr)^2)"),
             equals(h.xx, 4, Role::Fit)});
    } else {
        hessian = join({hessian, equals(h.xx, 4, Role::Fit)});
    }

    const Plane& plane = analysis.landscape->slice->plane;
    const std::string names = (one ? "" : verticalLabel(analysis, plane) + " and ") +
                              coefficientLabel(analysis, plane.xIndex);
    const bool kinked = !analysis.family->properties().kinks.empty();
    std::string notice =
        plane.pivot != 0
            ? "x is centred here, which is why this Hessian is far better conditioned than XᵀX."
            : "";
    if (analysis.fit().coefficients.size() > 2) {
        notice = "The other weights follow these two, staying best in the least-squares sense.";
    }
    return {.title = fmt::format("Gradient and Hessian at step {}", step),
            .equations = {{gradient,
                           kinked ? fmt::format(
                                        "This loss has kinks, so a subgradient stands in, over {}.",
                                        names)
                                  : fmt::format("How the {} changes with {}.", risk.name, names)},
                          {hessian, verdictOn(analysis, h)},
                          updateRule(analysis, analysis.descent->usedCurvature[step])},
            .notice = notice};
}

Figure normalEquationFigure(const Analysis& analysis) {
    Figure figure{.title = "The normal equation"};
    if (!analysis.normal) {
        figure.notice = isQuadratic(*analysis.family)
                            ? "XᵀX has no inverse. " + analysis.fit().explanation
                            : "Only for L2 is the gradient linear in the weights, so that one "
                              "formula finds its zero. Choose the L2 loss to see it derived.";
        return figure;
    }

    const NormalEquation& normal = *analysis.normal;
    const auto with = [&](std::string_view formula) {
        return tex(withResidual(formula, notationOf(analysis).weights));
    };
    figure.equations = {
        {with(
             R"(\lVert\mathbf{X}#-\mathbf{y}\rVert^2=#^\top\mathbf{X}^\top\mathbf{X}#-2#^\top\mathbf{X}^\top\mathbf{y}+\mathbf{y}^\top\mathbf{y})"),
         "1. Expand the sum of squares."},
        {with(
             R"(2\mathbf{X}^\top\mathbf{X}#-2\mathbf{X}^\top\mathbf{y}=\mathbf{0}\quad\Rightarrow\quad\mathbf{X}^\top\mathbf{X}#=\mathbf{X}^\top\mathbf{y})"),
         "2. Take the gradient, and set it to zero."},
        {join({with(R"(#=(\mathbf{X}^\top\mathbf{X})^{-1}\mathbf{X}^\top\mathbf{y}={})"),
               matrix(normal.gram), tex(R"({}^{\raise1ex\hbox{$\scriptstyle-1$}})"),
               columnVector(normal.moments), tex("{}={}"),
               columnVector(analysis.fit().coefficients, Role::Fit)}),
         analysis.scene.model.terms.intercept
             ? "3. Solve, with this sample's numbers; the intercept comes first."
             : "3. Solve, with this sample's numbers."}};
    figure.notice = fmt::format(
        "XᵀX has condition number {}. Of 16 digits, inverting it keeps {} here, and QR keeps {}.",
        formatSignificant(normal.condition), formatFixed(normal.digitsByInverse, 1),
        formatFixed(normal.digitsByQr, 1));
    return figure;
}

} // namespace lab
