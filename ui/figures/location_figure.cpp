// With no x there is only a density to estimate: the points lie on a line beneath it.

#include "core/numeric/order.h"
#include "ui/figures/data_panel.h"
#include "ui/figures/explore_figures.h"

#include <fmt/format.h>

namespace lab {
namespace {

Line densityCurve(const Panel& panel, Role role, const Family& family, const Guess& model) {
    const Interval range = panel.x.range;
    Polyline curve =
        trace([&](double r) { return family.density(r, model.scale); },
              residualPlaces(family, model.scale,
                             {range.low - model.intercept, range.high - model.intercept}));
    for (Point& point : curve) {
        point.x += model.intercept;
    }
    return {role, curve, Stroke::Bold};
}

/// One handle on the peak moves the curve, and one on its flank widens it.
void addYourCurve(Panel& panel, const Family& family, Guess guess) {
    panel.marks.emplace_back(densityCurve(panel, Role::Yours, family, guess));

    const double flank = family.quantile(0.9);
    const Point peak{guess.intercept, family.density(0, guess.scale)};
    const Point side{guess.intercept + flank * guess.scale,
                     family.density(flank * guess.scale, guess.scale)};
    const double least = panel.x.range.width() / 500;
    panel.handling.grips.push_back(
        {peak, [=](Scene& scene, Point to) { scene.display.guess = {to.x, 0, guess.scale}; }});
    panel.handling.grips.push_back(
        {side, [=](Scene& scene, Point to) {
             scene.display.guess = {guess.intercept, 0,
                                    std::max(least, std::abs((to.x - guess.intercept) / flank))};
         }});
    panel.marks.insert(panel.marks.end(), {Marker{Role::Yours, peak}, Marker{Role::Yours, side}});
}

void addHeights(Panel& panel, const Analysis& analysis, const Guess& model, Role role) {
    const Column& y = analysis.sample->y;
    const auto top = [&](std::size_t i) {
        return Point{y[i], analysis.family->density(y[i] - model.intercept, model.scale)};
    };

    Stems stems{role, {}, {}};
    for (const std::size_t i :
         spreadRows(y.size(), y.size() <= 40 || analysis.scene.display.losses ? 500 : 0)) {
        stems.points.push_back(top(i));
        stems.feet.push_back(0);
    }
    panel.marks.emplace_back(stems);
    if (const std::optional<std::size_t> lit = litPoint(analysis)) {
        panel.marks.emplace_back(Stems{Role::Lit, {top(*lit)}, {0}});
        panel.marks.emplace_back(
            Marker{Role::Lit,
                   {y[*lit], 0},
                   describeResidual(analysis, y[*lit] - model.intercept, model.scale)});
    }
}

} // namespace

Figure locationFigure(const Analysis& analysis) {
    if (!analysis.fit().hasEstimate() || !analysis.family->hasDensity()) {
        return emptyFigure("Data and fit", analysis, "density");
    }

    const Family& family = *analysis.family;
    const Display& display = analysis.scene.display;
    const Guess fitted{analysis.fit().coefficients[0], 0, analysis.scale()};
    const Interval span = visibleRange(family);
    const Interval extent = analysis.fitted->extent.y;
    const Interval reach{fitted.intercept + fitted.scale * span.low,
                         fitted.intercept + fitted.scale * span.high};
    const double peak = fitted.scale > 0
                            ? family.density(family.properties().mode * fitted.scale, fitted.scale)
                            : 1;

    Figure figure{.title = "Data and fit",
                  .reading =
                      analysis.fit().nll
                          ? "The likelihood is the product of the curve's heights above the points."
                          : analysis.fit().explanation};
    Panel panel{{analysis.sample->responseName,
                 roundedRange(extent.including(reach.within(extent.padded(1)))).padded(0.02)},
                {"density",
                 {-0.08 * peak, roundedRange({0, (analysis.guessed ? 1.5 : 1.05) * peak}).high}}};
    makeZoomable(panel, analysis, "data");
    const auto addUpright = [&](Role role, double at, const std::string& name) {
        panel.marks.emplace_back(Line{role, {{at, 0}, {at, peak}}});
        figure.legend.push_back({role, name});
    };

    if (analysis.guessed) {
        addHeights(panel, analysis, analysis.guessed->guess, Role::Yours);
    } else if (display.fit && fitted.scale > 0) {
        addHeights(panel, analysis, fitted, Role::Assumed);
    }
    if (display.fit && fitted.scale > 0) {
        panel.marks.emplace_back(densityCurve(panel, Role::Assumed, family, fitted));
        figure.legend.push_back({Role::Assumed, "density"});
    }
    if (analysis.pinned && analysis.pinned->hasEstimate()) {
        addUpright(Role::Pinned, analysis.pinned->coefficients[0], display.pinned->kind->lossTitle);
    }
    if (display.fit) {
        addUpright(Role::Fit, fitted.intercept, fmt::format("fit ({})", analysis.kind().lossTitle));
    }
    if (const World* world = analysis.truth();
        world != nullptr && display.truth && world->slope == 0) {
        addUpright(Role::Truth, world->intercept, "truth");
    }
    if (analysis.guessed) {
        addYourCurve(panel, family, analysis.guessed->guess);
        figure.legend.push_back({Role::Yours, "yours"});
    }
    if (!display.fit && !analysis.guessed) {
        figure.reading = "The fit is hidden. Where would you put the curve?";
    }

    panel.marks.emplace_back(rug(analysis, panel.handling));
    figure.panels.push_back(std::move(panel));
    return figure;
}

} // namespace lab
