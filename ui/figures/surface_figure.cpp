#include "core/text.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/notation.h"
#include "ui/figures/plotting.h"

#include <fmt/core.h>

namespace lab {
namespace {

std::string reading(const Analysis& analysis) {
    const Surface& surface = *analysis.surface;
    const std::string model = modelNoun(analysis);
    if (surface.beliefs) {
        return "Likelihood times prior is the posterior, whose peak is the fit.";
    }
    if (analysis.family->properties().bounded && surface.plane.overScale()) {
        return "Only shaded models reach every point, and the narrowest makes the data likeliest.";
    }
    if (analysis.family->properties().bounded) {
        return fmt::format("With σ {} {}, only the shaded {}s reach every point, and they tie.",
                           surface.widened ? "widened to" : "fixed at",
                           formatSignificant(surface.scale), model);
    }
    if (analysis.fit().coefficients.size() > 2) {
        return "Each point is a model whose other weights follow; deeper blue, likelier data.";
    }
    return fmt::format("Each point is one {}; the deeper the blue, the likelier the data.", model);
}

void addHeat(Panel& panel, const Analysis& analysis) {
    const Surface& surface = *analysis.surface;
    const Quantity quantity = analysis.scene.display.quantity;
    if (quantity == Quantity::Likelihood) {
        Grid ratios = surface.nll;
        for (double& value : ratios.values) {
            value = surface.likelihoodRatio(value);
        }
        panel.marks.emplace_back(
            Heat{std::make_shared<const Grid>(std::move(ratios)), surface.window, 1, 0});
        panel.colourBar = {"likelihood ÷ the best", 1, 0};
        return;
    }

    panel.marks.emplace_back(Heat{{analysis.surface, &surface.nll},
                                  surface.window,
                                  surface.best,
                                  surface.best + surface.ceiling});
    panel.colourBar = quantity == Quantity::Nll
                          ? ColourBar{"NLL above the best", 0, surface.ceiling}
                          : ColourBar{"log-likelihood − the best", 0, -surface.ceiling};
}

void addBeliefs(Figure& figure, Panel& panel, const Surface& surface) {
    const auto add = [&](const std::vector<Polyline>& lines, Role role, const std::string& name) {
        for (const Polyline& line : lines) {
            panel.marks.emplace_back(
                Line{role, line, role == Role::Fit ? Stroke::Bold : Stroke::Thin, name});
        }
    };
    add(surface.beliefs->prior, Role::Pinned, "prior");
    add(surface.beliefs->likelihood, Role::Assumed, "likelihood");
    add(surface.beliefs->posterior, Role::Fit, "posterior");
    figure.title = "Posterior surface";
    figure.legend = {};
    figure.notice = surface.beliefs->prior.empty()
                        ? "Contours hold about 95%; the prior's is out of view."
                        : "Each contour holds about 95%.";
    panel.colourBar.reset();
}

/// A point of the data is a line here: all the models that pass through it.
void addLitPoint(Panel& panel, const Analysis& analysis) {
    const Plane& plane = analysis.surface->plane;
    const std::optional<std::size_t> lit = litPoint(analysis);
    if (!lit || !plane.holdsGuesses() || analysis.labels()) {
        return;
    }

    const double y = analysis.sample->y[*lit];
    const double x = analysis.scene.model.terms.degree > 0 ? analysis.sample->features[0][*lit] : 1;
    const Window window = panel.window();
    const auto height = [&](double slope) { return y - slope * (x - plane.pivot); };
    const Polyline line = plane.overScale()
                              ? Polyline{{y / x, window.y.low}, {y / x, window.y.high}}
                              : trace(height, {window.x.low, window.x.high});
    panel.marks.emplace_back(Line{Role::Lit, line, Stroke::Thin});
    const std::vector<Polyline> visible = clipLine(line, window);
    const Point nearest = plane.overScale() ? Point{y / x, window.y.centre()}
                                            : Point{window.x.centre(), height(window.x.centre())};
    panel.marks.emplace_back(
        Marker{Role::Lit, visible.empty() ? nearest : visible[0][0], "through that point"});
}

void addContours(Panel& panel, const Surface& surface) {
    // In a wide window the regions are small, and one is enough.
    const bool wide = !surface.outerLines.empty();
    for (const Contour& contour : surface.contours) {
        if (wide && contour.confidence != 0.95) {
            continue;
        }
        const std::string label = wide ? "" : fmt::format("{:.0f}%", 100 * contour.confidence);
        for (const Polyline& line : contour.lines) {
            panel.marks.emplace_back(Line{Role::Contour, line, Stroke::Thin, label});
        }
    }
    for (const Polyline& line : surface.outerLines) {
        panel.marks.emplace_back(Line{Role::Muted, line, Stroke::Hair});
    }
}

} // namespace

std::vector<Marker> surfaceMarkers(const Analysis& analysis) {
    const Plane& plane = analysis.surface->plane;
    const Display& display = analysis.scene.display;
    std::vector<Marker> markers;
    if (display.fit) {
        markers.push_back({Role::Fit,
                           plane.overScale()
                               ? Point{analysis.fit().coefficients[0], analysis.scale()}
                               : plane.origin,
                           "fit"});
    }
    if (const std::optional<Point> truth = analysis.truthOnSurface(); truth && display.truth) {
        markers.push_back({Role::Truth, *truth, "truth"});
    }
    if (const std::optional<Point> pinned = analysis.pinnedOnSurface()) {
        markers.push_back({Role::Pinned, *pinned, display.pinned->kind->lossTitle});
    }
    if (analysis.guessed && plane.holdsGuesses()) {
        markers.push_back({Role::Yours, plane.placeOf(analysis.guessed->guess), "yours"});
    }
    return markers;
}

Figure surfaceFigure(const Analysis& analysis) {
    if (!analysis.surface) {
        return emptyFigure("Likelihood surface", analysis, "surface");
    }

    if (analysis.scene.display.relief && !analysis.surface->beliefs) {
        return reliefFigure(analysis);
    }

    const Surface& surface = *analysis.surface;
    const bool bounded = analysis.family->properties().bounded && !surface.beliefs;
    Figure figure{.title = "Likelihood surface", .reading = reading(analysis)};
    Panel panel{{coefficientLabel(analysis, surface.plane.xIndex), surface.window.x},
                {verticalLabel(analysis, surface.plane), surface.window.y}};
    makeZoomable(panel, analysis, "surface");

    if (bounded) {
        Polyline edge = surface.possible;
        edge.insert(edge.end(), surface.possible.begin(),
                    surface.possible.begin() + (edge.empty() ? 0 : 1));
        panel.marks.emplace_back(Area{Role::Fit, surface.possible});
        panel.marks.emplace_back(Line{Role::Contour, edge, Stroke::Thin});
        figure.legend.push_back({Role::Fit, "possible", LegendEntry::Fill});
    } else {
        addHeat(panel, analysis);
        figure.legend.push_back(
            {Role::Contour,
             surface.outerLines.empty()
                 ? (surface.exactContours ? "confidence regions" : "approximate regions")
                 : (surface.exactContours ? "95% region" : "about 95%")});
    }

    if (surface.beliefs) {
        addBeliefs(figure, panel, surface);
    }
    addContours(panel, surface);
    for (const Marker& marker : surfaceMarkers(analysis)) {
        panel.marks.emplace_back(marker);
        if (marker.role == Role::Yours) {
            panel.handling.grips.push_back(
                {marker.at,
                 [plane = surface.plane, guess = analysis.guessed->guess](Scene& scene, Point to) {
                     scene.display.guess = plane.guessAt(to, guess);
                 }});
        }
    }
    addLitPoint(panel, analysis);
    figure.panels.push_back(std::move(panel));
    return figure;
}

} // namespace lab
