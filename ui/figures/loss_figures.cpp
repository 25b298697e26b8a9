#include "ui/figures/loss_figures.h"

#include "core/text.h"
#include "ui/figures/equations.h"
#include "ui/figures/notation.h"
#include "ui/figures/plotting.h"

#include <fmt/format.h>

namespace lab {
namespace {

/// Most of the values, so that a pole cannot flatten the rest.
Interval rangeOf(const Polyline& curve, Interval least) {
    Column values;
    for (const Point point : curve) {
        if (std::abs(point.y) < 1e100) {
            values.push_back(point.y);
        }
    }
    std::ranges::sort(values);
    if (!values.empty()) {
        const Interval bulk{values[values.size() / 50],
                            values[values.size() - 1 - values.size() / 50]};
        least = least.including(Interval{values.front(), values.back()}.within(bulk.padded(0.6)));
    }
    return least.width() > 1e-12 * std::abs(least.high)
               ? least.padded(0.06)
               : Interval{least.empty() ? -1 : least.low - 0.2, least.empty() ? 1 : least.low + 1};
}

/// An infinite value becomes a wall.
Polyline walled(Polyline curve, Interval shown) {
    for (Point& point : curve) {
        point.y = std::isnan(point.y) ? point.y : shown.padded(100).clamp(point.y);
    }
    return curve;
}

/// One of the three linked plots, with a handle at the same r in each.
Panel linkedPanel(const Analysis& analysis, Polyline LossCurves::* curve, Role role,
                  const std::string& label, Interval least) {
    const LossProfile& profile = *analysis.profile;
    const Polyline& own = profile.curves[0].*curve;
    Interval ys = rangeOf(own, least);
    for (std::size_t k = 1; k < profile.curves.size() && role == Role::Assumed; ++k) {
        ys = ys.including(rangeOf(profile.curves[k].*curve, least));
    }

    Panel panel{{analysis.labels() ? "margin, taken as a residual r" : "residual r", profile.range},
                {label, ys}};
    for (std::size_t k = 1; k < profile.curves.size(); ++k) {
        panel.marks.emplace_back(Line{Role::Muted, walled(profile.curves[k].*curve, ys),
                                      Stroke::Thin, profile.curves[k].title});
    }
    panel.marks.emplace_back(Line{role, walled(own, ys), Stroke::Bold});

    const double r = profile.range.at((analysis.scene.viewpoint.probe + 1) / 2);
    const Point at = std::ranges::min(own, {}, [r](Point point) { return std::abs(point.x - r); });
    const Point handle{at.x, std::isnan(at.y) ? ys.low : ys.padded(1).clamp(at.y)};
    const bool isZero = std::abs(at.y) < 1e-6 * ys.width();
    panel.marks.emplace_back(Marker{Role::Yours, handle,
                                    analysis.scene.viewpoint.probe == 0 || std::isnan(at.y)
                                        ? ""
                                        : formatSignificant(isZero ? 0 : at.y),
                                    true});
    panel.handling.grips.push_back({handle, [range = profile.range](Scene& scene, Point to) {
                                        scene.viewpoint.probe =
                                            Interval{-1, 1}.clamp(2 * range.shareOf(to.x) - 1);
                                    }});
    return panel;
}

} // namespace

Figure verdictFigure(const Analysis& analysis) {
    const Verdict& verdict = analysis.profile->verdict;
    if (analysis.labels()) {
        const bool likelihood = analysis.family->hasDensity();
        const Equation sum = tex(R"(e^{-L(f)}+e^{-L(-f)})");
        return {.title = likelihood ? "Log-loss is a likelihood" : "Hinge is not a likelihood",
                .reading = likelihood
                               ? "Taken as a loss of a residual it fails the integral. But a label "
                                 "has two values, so the test is a sum, and that is always 1."
                               : "For labels the test is a sum, not the integral, and hinge's "
                                 "varies. Divided by its maximum, it leaves a remainder that can "
                                 "be read as a third outcome, “don't know”.",
                .equations = {
                    {join({sum, tex(likelihood ? "{}=1" : R"({}\le 1+e^{-2})", Role::Fit)})}}};
    }

    constexpr std::array titles{"It is a likelihood", "It needs a larger b",
                                "It is not a likelihood", "Undecided"};
    const FamilyTex& formulas = analysis.kind().tex;
    const Equation loss = analysis.scene.assumed().typed
                              ? typedDefinition(analysis)
                              : tex(R"(L(r)=)" + formulas.factor +
                                        withResidual(formulas.summand, "r") + R"(,\quad\sigma=1)",
                                    Role::Fit);
    Equation density = tex(R"(\qquad\qquad\int e^{a-bL(r)}\,dr\overset{?}{=}1)", Role::Assumed);
    if (verdict.a) {
        density = join({tex(R"(\qquad\qquad p(r)=\exp\bigl()", Role::Assumed),
                        digits(formatShort(*verdict.a), Role::Assumed), tex("{}-{}", Role::Assumed),
                        digits(verdict.b == 1 ? "" : formatShort(verdict.b), Role::Assumed),
                        tex(R"(\,L(r)\bigr))", Role::Assumed)});
    }
    return {.title = titles.at(verdict.kind),
            .aside = tex(formulas.where, Role::Muted),
            .reading = verdict.sentence,
            .equations = {{join({loss, density})}}};
}

Figure lossFigure(const Analysis& analysis) {
    if (analysis.labels()) {
        return marginLossFigure();
    }
    return {.title = "The loss",
            .reading = "What a residual costs.",
            .panels = {linkedPanel(analysis, &LossCurves::loss, Role::Fit, "L(r)", {})}};
}

Figure impliedDensityFigure(const Analysis& analysis) {
    if (analysis.labels()) {
        return labelSumFigure();
    }
    const Verdict& verdict = analysis.profile->verdict;
    const Interval peak{
        0, std::fmin(1e100, verdict.a ? boundsOf(analysis.profile->curves[0].density).y.high : 1)};
    const char* failure = verdict.kind == Verdict::Undecided
                              ? "Whether this curve has a finite area is undecided."
                              : "This curve has an infinite area, so no factor makes it 1.";
    return {.title = verdict.a ? "The density" : "The would-be density",
            .reading =
                verdict.a ? "The lower the loss, the higher the density; the area is 1." : failure,
            .panels = {linkedPanel(analysis, &LossCurves::density, Role::Assumed,
                                   verdict.a ? "p(r)" : "exp(−b·L), rescaled", peak)}};
}

Figure influenceFigure(const Analysis& analysis) {
    return {.title = "The influence",
            .reading = "The loss's slope: how hard a point pulls on the fit.",
            .panels = {linkedPanel(analysis, &LossCurves::influence, Role::Fit, "L′(r)", {0, 0})}};
}

Figure integralFigure(const Analysis& analysis) {
    const LossProfile& profile = *analysis.profile;
    const Interval ys = rangeOf(profile.integral, {0, profile.limit.value_or(0)});
    const Interval xs{0, profile.integral.back().x};
    Panel panel{{"R", xs},
                {"area from −R to R", ys},
                {Line{Role::Assumed, walled(profile.integral, ys), Stroke::Bold}}};

    std::string reading = "It never settles, however far R goes.";
    if (profile.limit) {
        panel.marks.emplace_back(
            Line{Role::Muted, {{0, *profile.limit}, {xs.high, *profile.limit}}, Stroke::Hair});
        reading =
            fmt::format("It settles at {}, so it can be scaled to 1.", formatShort(*profile.limit));
    } else if (profile.verdict.kind == Verdict::Undecided) {
        reading = "This range of R cannot decide it.";
    }
    const double floor = profile.verdict.floor;
    const std::string integrand =
        std::abs(floor) < 1e-9
            ? "L"
            : fmt::format("(L {} {})", floor < 0 ? "+" : "−", formatShort(std::abs(floor)));
    return {.title = fmt::format("The integral of exp(−b·{})", integrand),
            .reading = reading,
            .panels = {std::move(panel)}};
}

} // namespace lab
