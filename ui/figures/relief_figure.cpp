// The surface in three dimensions, projected here so that it is drawn and exported like any plot.

#include "core/numeric/order.h"
#include "core/text.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/notation.h"
#include "ui/figures/plotting.h"

#include <fmt/format.h>

#include <numbers>

namespace lab {
namespace {

constexpr int patches = 42;

/// A place in the box: x and y from −1 to 1, and z from 0 to 1.
struct Place {
    double x;
    double y;
    double z;
};

struct Camera {
    explicit Camera(const Viewpoint& view)
        : cosine(std::cos(view.turn * degree)),
          sine(std::sin(view.turn * degree)),
          rise(std::cos(view.tilt * degree)),
          dip(std::sin(view.tilt * degree)) {}

    double depth(double x, double y) const { return y * cosine - x * sine; }

    Point operator()(Place p) const {
        return {p.x * cosine + p.y * sine, dip * depth(p.x, p.y) + 1.5 * rise * p.z};
    }

    static constexpr double degree = std::numbers::pi / 180;
    double cosine;
    double sine;
    double rise;
    double dip;
};

/// The surface as a drop from its best: 0 there, and 1 at the limit of the box.
struct Relief {
    const Surface& surface;
    Quantity quantity;

    double drop(double nll) const {
        return quantity == Quantity::Likelihood
                   ? 1 - surface.likelihoodRatio(nll)
                   : std::min(3.0, (nll - surface.best) / surface.ceiling);
    }

    double dropAt(double x, double y) const {
        const Grid& grid = surface.nll;
        return drop(grid.at(static_cast<int>(std::lround((x + 1) / 2 * (grid.columns - 1))),
                            static_cast<int>(std::lround((y + 1) / 2 * (grid.rows - 1)))));
    }

    double height(double fallen) const { return quantity == Quantity::Nll ? fallen : 1 - fallen; }

    Place floorAt(Point point) const {
        return {2 * surface.window.x.shareOf(point.x) - 1,
                2 * surface.window.y.shareOf(point.y) - 1, 0};
    }
};

/// The part of a patch within the box. Each corner's z is its drop.
Facets::Facet facetOf(const std::array<Place, 4>& corners, const Relief& relief,
                      const Camera& camera) {
    Facets::Facet facet{};
    for (std::size_t k = 0; k < 4; ++k) {
        const Place a = corners.at(k);
        const Place b = corners.at((k + 1) % 4);
        if (a.z <= 1) {
            facet.corners.at(facet.count++) = camera({a.x, a.y, relief.height(a.z)});
        }
        if ((a.z <= 1) != (b.z <= 1)) {
            const double share = (1 - a.z) / (b.z - a.z);
            facet.corners.at(facet.count++) =
                camera({std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share), relief.height(1)});
        }
        facet.height += a.z / 4;
    }

    // Lit from the viewer's upper left.
    const double sign = relief.height(1) - relief.height(0);
    const double alongX =
        sign * (corners[1].z + corners[2].z - corners[0].z - corners[3].z) * patches / 4;
    const double alongY =
        sign * (corners[2].z + corners[3].z - corners[0].z - corners[1].z) * patches / 4;
    const double right = alongX * camera.cosine + alongY * camera.sine;
    facet.light = std::abs(0.55 * right + 0.3 * camera.depth(alongX, alongY) + 0.78) /
                  std::hypot(alongX, alongY, 1.0);
    return facet;
}

Facets facetsOf(const Relief& relief, const Camera& camera) {
    // Every third node of the grid, from the far side to the near.
    const auto node = [&](int k, bool reversed) {
        return 2.0 * 3 * (reversed ? patches - 1 - k : k) / (3 * patches + 1) - 1;
    };
    const double step = 2.0 * 3 / (3 * patches + 1);
    Facets mesh;
    for (int row = 0; row < patches; ++row) {
        for (int column = 0; column < patches; ++column) {
            const double x = node(column, camera.sine < 0);
            const double y = node(row, camera.cosine > 0);
            const auto at = [&](double u, double v) { return Place{u, v, relief.dropAt(u, v)}; };
            const Facets::Facet facet =
                facetOf({at(x, y), at(x + step, y), at(x + step, y + step), at(x, y + step)},
                        relief, camera);
            if (facet.count > 2) {
                mesh.facets.push_back(facet);
            }
        }
    }
    return mesh;
}

/// Ticks and a label along an edge of the box; `place` takes a share of the edge and a distance
/// out from it.
void addScale(Panel& panel, const Axis& axis, const std::function<Point(double, double)>& place) {
    panel.marks.emplace_back(Line{Role::Muted, {place(0, 0), place(1, 0)}, Stroke::Thin});
    const Point along{place(1, 0).x - place(0, 0).x, place(1, 0).y - place(0, 0).y};
    const double side = Interval{-1, 1}.clamp(1.6 * (place(0, 1).x - place(0, 0).x));
    const double step =
        roundStep(axis.range.width() / (std::hypot(along.x, along.y) > 1 ? 3.4 : 2));
    const int decimals = -static_cast<int>(std::floor(std::log10(step) + 1e-9));
    for (int k = 0; k < 8; ++k) {
        const double value = step * (std::ceil(axis.range.low / step) + k);
        const double share = axis.range.shareOf(value);
        if (share <= 1 && (axis.label.empty() || (share > 0.06 && share < 0.94))) {
            panel.marks.emplace_back(
                Line{Role::Muted, {place(share, 0), place(share, 0.05)}, Stroke::Thin});
            panel.marks.emplace_back(Note{Role::Muted,
                                          place(share, axis.label.empty() ? 0.08 : 0.2),
                                          formatFixed(value, decimals), side});
        }
    }
    panel.marks.emplace_back(Note{Role::Plain, place(0.5, 0.72), axis.label, side, false});
}

void addAxes(Panel& panel, const Analysis& analysis, const Relief& relief, const Camera& camera) {
    const Surface& surface = relief.surface;
    const double nearX = camera.sine > 0 ? 1 : -1;
    const double nearY = camera.cosine > 0 ? -1 : 1;
    addScale(
        panel, {coefficientLabel(analysis, surface.plane.xIndex), surface.window.x},
        [&](double share, double out) { return camera({2 * share - 1, nearY * (1 + out), 0}); });
    addScale(
        panel, {verticalLabel(analysis, surface.plane), surface.window.y},
        [&](double share, double out) { return camera({nearX * (1 + out), 2 * share - 1, 0}); });

    const std::array<Axis, 3> heights{{{"NLL above the best", {0, surface.ceiling}},
                                       {"log-likelihood − the best", {-surface.ceiling, 0}},
                                       {"likelihood ÷ the best", {0, 1}}}};
    const Axis& upright = heights.at(static_cast<std::size_t>(relief.quantity));
    const auto onPost = [&](double share, double out) {
        const Point at =
            camera({camera.cosine > 0 ? -1.0 : 1.0, camera.sine > 0 ? -1.0 : 1.0, share});
        return Point{at.x - out, at.y};
    };
    addScale(panel, {"", upright.range}, onPost);
    panel.marks.emplace_back(
        Note{Role::Plain, {panel.x.range.low, panel.y.range.at(0.97)}, upright.label, 1, false});
}

} // namespace

Figure reliefFigure(const Analysis& analysis) {
    if (!analysis.surface) {
        return emptyFigure("Likelihood surface", analysis, "surface");
    }
    if (analysis.surface->beliefs) {
        return surfaceFigure(analysis);
    }

    const Surface& surface = *analysis.surface;
    const Relief relief{surface, analysis.scene.display.quantity};
    const Camera camera(analysis.scene.viewpoint);
    Panel panel{.x = {"", {-2.2, 2.2}},
                .y = {"", {-1.65 * camera.dip - 0.15, 1.42 * camera.dip + 1.5 * camera.rise + 0.1}},
                .handling = {.turns = true},
                .bare = true};

    Polyline floor;
    for (const Point corner : surface.window.corners()) {
        floor.push_back(camera(relief.floorAt(corner)));
    }
    floor.push_back(floor[0]);
    panel.marks.emplace_back(Line{Role::Muted, floor, Stroke::Hair});
    for (const Contour& contour : surface.contours) {
        for (Polyline line : contour.lines) {
            std::ranges::transform(line, line.begin(),
                                   [&](Point point) { return camera(relief.floorAt(point)); });
            panel.marks.emplace_back(Line{Role::Contour, line, Stroke::Hair});
        }
    }
    panel.marks.emplace_back(facetsOf(relief, camera));
    addAxes(panel, analysis, relief, camera);

    for (const Marker& marker : surfaceMarkers(analysis)) {
        if (surface.window.contains(marker.at)) {
            Place place = relief.floorAt(marker.at);
            const Point foot = camera(place);
            place.z = relief.height(std::min(1.0, relief.dropAt(place.x, place.y)));
            panel.marks.emplace_back(Line{marker.role, {foot, camera(place)}, Stroke::Thin});
            panel.marks.emplace_back(Marker{marker.role, camera(place), marker.label});
        }
    }

    const bool flat = analysis.family->properties().bounded && !surface.plane.overScale();
    const std::string noun = modelNoun(analysis);
    return {.title = "Likelihood surface",
            .reading =
                flat ? fmt::format(
                           "Every {} on the plateau is as likely; all others are impossible.", noun)
                     : fmt::format("Each point of the floor is one {}; the {} is the likeliest.",
                                   noun, relief.quantity == Quantity::Nll ? "lowest" : "highest"),
            .panels = {std::move(panel)}};
}

} // namespace lab
