#include "core/text.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/plotting.h"

#include <fmt/core.h>

namespace lab {
namespace {

std::string coefficientLabel(const Analysis& analysis, std::size_t index) {
    const Terms terms = analysis.scene.model.terms;
    const std::string name = termNames(*analysis.sample, terms)[index];
    const bool isRole = terms.count(analysis.sample->features.size()) <= 2 && terms.degree <= 1 &&
                        analysis.sample->features.size() <= 1;
    const bool isConstant = terms.intercept && index == 0;
    const std::string symbol = "θ" + subscript(static_cast<int>(index) + (terms.intercept ? 0 : 1));
    return isRole || isConstant ? name + " " + symbol
                                : fmt::format("weight {} of {}", symbol, name);
}

std::string verticalLabel(const Analysis& analysis) {
    const Plane& plane = analysis.surface->plane;
    if (plane.overScale()) {
        return "scale σ";
    }
    return plane.pivot != 0 ? "height at " + formatShort(plane.pivot, 13)
                            : coefficientLabel(analysis, plane.yIndex);
}

std::string reading(const Analysis& analysis) {
    const Surface& surface = *analysis.surface;
    const bool lines =
        analysis.fit().coefficients.size() == 2 && analysis.scene.model.terms == Terms{};
    const std::string_view model = lines ? "line" : "model";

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

} // namespace

Figure surfaceFigure(const Analysis& analysis) {
    if (!analysis.surface) {
        return emptyFigure("Likelihood surface", analysis, "surface");
    }

    const Surface& surface = *analysis.surface;
    const bool bounded = analysis.family->properties().bounded;
    Figure figure{.title = "Likelihood surface", .reading = reading(analysis)};
    Panel panel{{coefficientLabel(analysis, surface.plane.xIndex), surface.window.x},
                {verticalLabel(analysis), surface.window.y}};

    if (bounded) {
        Polyline edge = surface.possible;
        edge.insert(edge.end(), surface.possible.begin(),
                    surface.possible.begin() + (edge.empty() ? 0 : 1));
        panel.marks.emplace_back(Area{Role::Fit, surface.possible});
        panel.marks.emplace_back(Line{Role::Contour, edge, Stroke::Thin});
        figure.legend.push_back({Role::Fit, "possible", LegendEntry::Fill});
    } else {
        panel.marks.emplace_back(Heat{{analysis.surface, &surface.nll},
                                      surface.window,
                                      surface.best,
                                      surface.best + surface.ceiling});
        panel.colourBar = {"NLL above the best", 0, surface.ceiling};
        figure.legend.push_back(
            {Role::Contour, surface.exactContours ? "confidence regions" : "approximate regions"});
    }

    for (const Contour& contour : surface.contours) {
        for (const Polyline& line : contour.lines) {
            panel.marks.emplace_back(Line{Role::Contour, line, Stroke::Thin,
                                          fmt::format("{:.0f}%", 100 * contour.confidence)});
        }
    }

    Point fitted = surface.plane.origin;
    if (surface.plane.overScale()) {
        fitted = {analysis.fit().coefficients[0], analysis.scale()};
    }
    panel.marks.emplace_back(Marker{Role::Fit, fitted, "fit"});
    if (const std::optional<Point> truth = analysis.truthOnSurface()) {
        panel.marks.emplace_back(Marker{Role::Truth, *truth, "truth"});
    }

    figure.panels.push_back(std::move(panel));
    return figure;
}

} // namespace lab
