#include "core/text.h"
#include "ui/figures/data_panel.h"
#include "ui/figures/notation.h"
#include "ui/figures/optimise_figures.h"

#include <fmt/format.h>

namespace lab {
namespace {

std::span<const RiskTerms> stepsSoFar(const Analysis& analysis) {
    return std::span(analysis.descent->steps)
        .first(analysis.descent->indexOf(analysis.scene.viewpoint.step) + 1);
}

std::string outcomeOf(const Analysis& analysis) {
    const Descent& descent = *analysis.descent;
    const Optimiser& optimiser = analysis.scene.optimiser;
    switch (descent.outcome) {
    case Descent::Arrives:
        return fmt::format("This run reaches the fit in {}.", countOf(descent.settled, "step"));
    case Descent::ArrivesElsewhere:
        return "This run ends in a local minimum, not the best one.";
    case Descent::Stalls:
        return "This run comes to a stop away from the fit.";
    case Descent::Approaches:
        return "This run is still descending at its end.";
    case Descent::Wanders:
        return optimiser.method == Method::Stochastic
                   ? "Each step draws a random batch, so this run keeps jittering."
                   : "This run keeps overshooting and does not settle.";
    case Descent::Diverges:
        break;
    }
    if (descent.usedCurvature[0]) {
        return "This run diverges: the curvature here is a poor guide.";
    }
    return isQuadratic(*analysis.family) && optimiser.rate > descent.stableRate
               ? fmt::format("This run diverges: η must stay below {}.",
                             formatSignificant(descent.stableRate))
               : "This run diverges: the learning rate is too large.";
}

/// Minus the gradient, a sixth of the window long.
Arrow downhill(const RiskTerms& here, Window window) {
    const double length =
        6 * std::hypot(here.gradient.x / window.x.width(), here.gradient.y / window.y.width());
    return {Role::Plain,
            here.place,
            {here.place.x - here.gradient.x / length, here.place.y - here.gradient.y / length}};
}

/// With one coefficient the landscape is a curve. Returns where a place is drawn.
std::function<Point(Point, double)> addGround(Panel& panel, const Analysis& analysis) {
    const Landscape& landscape = *analysis.landscape;
    const RiskStyle risk = riskStyleOf(analysis);
    if (!landscape.oneDimension()) {
        panel.y = {verticalLabel(analysis, landscape.slice->plane), landscape.window.y};
        makeZoomable(panel, analysis, "landscape");
        panel.marks.emplace_back(Heat{{analysis.landscape, &landscape.risk},
                                      landscape.window,
                                      landscape.best.risk,
                                      landscape.ceiling});
        for (const Polyline& line : landscape.levelLines) {
            panel.marks.emplace_back(Line{Role::Contour, line, Stroke::Hair});
        }
        return [](Point place, double) { return place; };
    }

    Polyline curve;
    for (const double x : evenlySpaced(landscape.window.x, landscape.risk.columns)) {
        curve.push_back({x, risk.factor * landscape.risk.values[curve.size()]});
    }
    panel.y = {risk.name, boundsOf(curve).y.padded(0.08)};
    panel.marks.emplace_back(Line{Role::Fit, curve});
    return [factor = risk.factor](Point place, double value) {
        return Point{place.x, factor * value};
    };
}

} // namespace

Figure landscapeFigure(const Analysis& analysis) {
    if (!analysis.descent) {
        return emptyFigure("The path", analysis, "risk");
    }

    const Landscape& landscape = *analysis.landscape;
    Panel panel{{coefficientLabel(analysis, landscape.slice->plane.xIndex), landscape.window.x},
                {}};
    const auto drawnAt = addGround(panel, analysis);

    Polyline path;
    Column xs;
    Column ys;
    for (const RiskTerms& step : stepsSoFar(analysis)) {
        path.push_back(drawnAt(step.place, step.risk));
        xs.push_back(path.back().x);
        ys.push_back(path.back().y);
    }
    panel.marks.emplace_back(Line{Role::Yours, path, Stroke::Thin});
    panel.marks.emplace_back(Cloud{Role::Yours, own(xs), own(ys), 0.7, Cloud::Hidden});
    panel.marks.emplace_back(Marker{Role::Fit, drawnAt(landscape.best.place, landscape.best.risk),
                                    "fit", landscape.oneDimension()});
    for (const Point minimum : landscape.otherMinima) {
        panel.marks.emplace_back(Marker{
            Role::Pinned, drawnAt(minimum, landscape.slice->at(minimum).risk), "local minimum"});
    }

    const RiskTerms& here = stepsSoFar(analysis).back();
    const Point first = analysis.descent->steps[0].gradient;
    if (std::hypot(here.gradient.x, here.gradient.y) > 0.01 * std::hypot(first.x, first.y)) {
        Arrow arrow = downhill(here, landscape.window);
        panel.marks.emplace_back(landscape.oneDimension()
                                     ? Arrow{Role::Plain, path.back(), {arrow.to.x, path.back().y}}
                                     : arrow);
    }
    panel.marks.emplace_back(Marker{Role::Yours, path.back()});

    const Placing setStart = [](Scene& scene, Point place) { scene.optimiser.start = place; };
    panel.handling.click = setStart;
    panel.handling.grips.push_back({path.front(), setStart});
    const bool thinned =
        analysis.fit().n > RiskSlice::pictureRows && !analysis.family->properties().bounded;
    return {.title = "The path",
            .reading = "Each dot is one step; the arrow is minus the gradient.",
            .panels = {std::move(panel)},
            .notice = thinned ? fmt::format("The ground is drawn from {} of the points.",
                                            formatCount(RiskSlice::pictureRows))
                              : (landscape.oneDimension()
                                     ? ""
                                     : "The axes differ in scale, so right angles look skewed.")};
}

Figure stepLineFigure(const Analysis& analysis) {
    if (!analysis.descent || (analysis.labels() && analysis.scene.features() != 1)) {
        return emptyFigure("On the data", analysis, "model");
    }

    const Curve curve = analysis.landscape->slice->plane.curveAt(stepsSoFar(analysis).back().place);
    const Terms terms = analysis.scene.model.terms;
    Figure figure{.title = "On the data",
                  .reading = fmt::format("Step {} is dotted; the fit is solid.",
                                         stepsSoFar(analysis).size() - 1)};
    if (terms.degree == 0 && !analysis.labels()) {
        Panel panel{{analysis.sample->responseName, analysis.landscape->window.x}, {"", {-1, 1}}};
        panel.marks.emplace_back(rug(analysis, panel.handling));
        for (const auto& [role, at] :
             {std::pair(Role::Fit, analysis.fit().curve.at(0)), {Role::Yours, curve.at(0)}}) {
            panel.marks.emplace_back(Line{role, {{at, -1}, {at, 1}}, Stroke::Bold});
        }
        figure.panels.push_back(std::move(panel));
        return figure;
    }

    Panel& panel = figure.panels.emplace_back(dataPanel(analysis));
    if (analysis.scene.features() > 1) {
        panel.marks = {Cloud{Role::Yours, own(curve.predictions(*analysis.sample)),
                             borrow(analysis.sample, analysis.sample->y)},
                       curveAcross(panel, Role::Fit, std::identity(), true)};
        figure.reading = "The better this step's predictions, the nearer the diagonal.";
    } else {
        const auto drawn = [&](const Curve& each, Role role, Stroke stroke) {
            const Function height = [&](double x) {
                return analysis.labels()
                           ? (analysis.fit().nll ? analysis.family->cdf(each.at(x))
                                                 : static_cast<double>(each.at(x) > 0))
                           : each.at(x);
            };
            return curveAcross(panel, role, height, terms.degree == 1 && !analysis.labels(),
                               stroke);
        };
        panel.marks.insert(panel.marks.end(),
                           {drawn(analysis.fit().curve, Role::Fit, Stroke::Normal),
                            drawn(curve, Role::Yours, Stroke::Bold)});
    }
    return figure;
}

Figure stepRiskFigure(const Analysis& analysis) {
    if (!analysis.descent) {
        return emptyFigure("Step by step", analysis, "risk");
    }

    const RiskStyle risk = riskStyleOf(analysis);
    const std::vector<RiskTerms>& steps = analysis.descent->steps;
    const double best = risk.factor * analysis.landscape->best.risk;
    Polyline whole;
    for (const RiskTerms& step : steps) {
        whole.push_back({static_cast<double>(whole.size()), risk.factor * step.risk});
    }
    const Polyline soFar(whole.begin(), whole.begin() + std::ssize(stepsSoFar(analysis)));

    const double top =
        std::min(boundsOf(whole).y.high,
                 6 * std::max(whole[0].y, risk.factor * analysis.landscape->ceiling / 3));
    const bool quick = analysis.descent->outcome == Descent::Arrives &&
                       analysis.descent->settled < 10 && soFar.size() <= 11;
    Panel panel{{"step", Interval{0, quick ? 10.0 : descentSteps}.padded(0.03)},
                {risk.name, roundedRange({0, top > 0 ? 1.05 * top : 1})},
                {Line{Role::Muted, whole, Stroke::Hair},
                 Line{Role::Fit, {{0, best}, {descentSteps, best}}, Stroke::Thin},
                 Line{Role::Yours, soFar},
                 Marker{Role::Yours, soFar.back(), formatSignificant(soFar.back().y, 4), true}}};
    panel.handling.grips.push_back({soFar.back(), [](Scene& scene, Point to) {
                                        scene.viewpoint.step = static_cast<int>(
                                            std::lround(Interval{0, descentSteps}.clamp(to.x)));
                                    }});
    return {.title = "Step by step", .reading = outcomeOf(analysis), .panels = {std::move(panel)}};
}

} // namespace lab
