#include "core/numeric/order.h"
#include "core/text.h"
#include "ui/figures/data_panel.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/loss_figures.h"

#include <fmt/format.h>

namespace lab {
namespace {

constexpr std::size_t mostStems = 500;

/// The assumed density of y, turned sideways, at four values of x.
void addDensities(Panel& panel, const Analysis& analysis, const Function& fitted, double scale) {
    const Family& family = *analysis.family;
    const Interval span = visibleRange(family);
    std::vector<double> places = evenlySpaced(span, 41);
    places.push_back(family.properties().mode);
    for (const double kink : family.properties().kinks) {
        places.insert(places.end(), {kink * (1 - 1e-7), kink * (1 + 1e-7)});
    }
    std::erase_if(places, [&](double z) { return !span.contains(z); });
    const Polyline shape = trace(
        [&](double z) { return family.density(z) / family.density(family.properties().mode); },
        places);

    const Interval xs = analysis.fitted->extent.x;
    for (const double share : {0.1, 0.35, 0.6, 0.85}) {
        const double x = xs.at(share);
        const double centre = fitted(x);
        Polyline curve;
        for (const Point point : shape) {
            curve.push_back({x + 0.09 * xs.width() * point.y, centre + scale * point.x});
        }

        Polyline outline = curve;
        outline.insert(outline.end(), {{x, curve.back().y}, {x, curve.front().y}});
        panel.marks.insert(panel.marks.begin(), Area{Role::Assumed, outline});
        panel.marks.emplace_back(Line{Role::Assumed, curve, Stroke::Thin});
    }
}

/// Two handles. Each moves up and down while the other stays; with no intercept, the origin stays.
void addYourLine(Panel& panel, const Analysis& analysis) {
    const Guess guess = analysis.guessed->guess;
    panel.marks.emplace_back(
        curveAcross(panel, Role::Yours, [&](double x) { return guess.at(x); }, true));

    const bool free = analysis.scene.model.terms.intercept;
    for (const double share : {0.2, 0.8}) {
        const double x = panel.x.range.at(share);
        const Point anchor =
            free ? Point{panel.x.range.at(1 - share), guess.at(panel.x.range.at(1 - share))}
                 : Point{};
        if (x != anchor.x) {
            panel.marks.emplace_back(Marker{Role::Yours, {x, guess.at(x)}});
            panel.handling.grips.push_back(
                {{x, guess.at(x)}, [=](Scene& scene, Point to) {
                     const double slope = (to.y - anchor.y) / (x - anchor.x);
                     scene.display.guess = {anchor.y - slope * anchor.x, slope, guess.scale};
                 }});
        }
    }
}

/// The assumed densities, each point's loss and the lit point, all measured from one curve.
void addResidualMarks(Figure& figure, const Analysis& analysis, const Function& curve, Role role,
                      double scale) {
    Panel& panel = figure.panels[0];
    const Cloud cloud = std::get<Cloud>(panel.marks[0]);
    const auto stemsOf = [&](const std::vector<std::size_t>& rows, Role colour, bool squares) {
        Stems stems{colour, {}, {}, squares};
        for (const std::size_t i : rows) {
            stems.points.push_back({(*cloud.x)[i], (*cloud.y)[i]});
            stems.feet.push_back(curve((*cloud.x)[i]));
        }
        return stems;
    };

    if (analysis.scene.display.losses) {
        const bool squares = isQuadratic(*analysis.family);
        panel.marks.insert(panel.marks.begin(),
                           stemsOf(spreadRows(cloud.x->size(), mostStems), role, squares));
        figure.reading =
            squares
                ? fmt::format("Each square's area is a point's loss{}.",
                              analysis.scene.model.hasPrior() ? ""
                                                              : "; the fit makes their total least")
                : fmt::format("Each stem is a residual, which the {} loss turns into a cost.",
                              analysis.kind().lossTitle);
        figure.notice = cloud.x->size() > mostStems
                            ? fmt::format("Shown for {} of the points.", mostStems)
                            : "";
    } else if (!analysis.scene.display.density) {
        figure.reading = "Each dot is one observation.";
    } else if (scale > 0 && analysis.family->hasDensity()) {
        addDensities(panel, analysis, curve, scale);
        figure.reading = fmt::format("Each shaded curve is the assumed {} density of y at that {}.",
                                     analysis.kind().noiseTitle,
                                     analysis.scene.features() > 1 ? "prediction" : "x");
    }

    if (const std::optional<std::size_t> lit = litPoint(analysis)) {
        const Stems stem = stemsOf({*lit}, Role::Lit, false);
        panel.marks.emplace_back(stem);
        panel.marks.emplace_back(
            Marker{Role::Lit, stem.points[0],
                   describeResidual(analysis, stem.points[0].y - stem.feet[0], scale)});
    }
}

} // namespace

Figure dataFigure(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    const Display& display = analysis.scene.display;
    if (analysis.labels()) {
        return labelDataFigure(analysis);
    }
    if (analysis.scene.model.terms.degree == 0) {
        return locationFigure(analysis);
    }

    // With several features the data are plotted against the prediction, and the fit is the
    // diagonal.
    const bool several = analysis.scene.features() > 1;
    if (several && !fit.hasEstimate()) {
        return emptyFigure("Data and fit", analysis, "prediction");
    }
    const bool showsFit = display.fit && fit.hasEstimate();
    const bool straight = several || analysis.scene.model.terms.degree == 1;
    const Function fitted = [&](double x) { return several ? x : fit.curve.at(x); };

    Figure figure{.title = "Data and fit",
                  .reading = "The fit is hidden. Where would you draw it?",
                  .panels = {dataPanel(analysis)}};
    Panel& panel = figure.panels[0];
    makeZoomable(panel, analysis, "data");
    if (const std::optional<Guessed>& yours = analysis.guessed) {
        addResidualMarks(
            figure, analysis, [&](double x) { return yours->guess.at(x); }, Role::Yours,
            yours->guess.scale);
    } else if (showsFit) {
        addResidualMarks(figure, analysis, fitted, Role::Fit, analysis.scale());
    }
    if (!fit.nll) {
        figure.reading = fit.explanation;
    }

    if (analysis.pinned && analysis.pinned->hasEstimate() && !several) {
        panel.marks.emplace_back(curveAcross(
            panel, Role::Pinned, [&](double x) { return analysis.pinned->curve.at(x); }, straight,
            Stroke::Normal));
        figure.legend.push_back({Role::Pinned, display.pinned->kind->lossTitle});
    }
    if (showsFit) {
        panel.marks.emplace_back(curveAcross(panel, Role::Fit, fitted, straight));
        figure.legend.push_back({Role::Fit, fmt::format("fit ({})", analysis.kind().lossTitle)});
    }
    if (const World* world = analysis.truth();
        world != nullptr && display.truth && !world->noise.kind->labels) {
        panel.marks.emplace_back(curveAcross(
            panel, Role::Truth, [world](double x) { return world->truth(x); },
            world->curvature == 0, Stroke::Normal));
        figure.legend.push_back({Role::Truth, "truth"});
    }
    if (analysis.guessed) {
        addYourLine(panel, analysis);
        figure.legend.push_back({Role::Yours, "yours"});
    }
    return figure;
}

} // namespace lab
