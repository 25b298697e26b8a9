#include "ui/figures/plotting.h"

#include "core/limits.h"
#include "core/numeric/order.h"
#include "core/text.h"

#include <fmt/core.h>

#include <cmath>

namespace lab {

Interval roundedRange(Interval range) {
    const double step = roundStep(range.width() / 9);
    return {step * std::floor(range.low / step), step * std::ceil(range.high / step)};
}

Polyline trace(const std::function<double(double)>& function, std::vector<double> places) {
    std::ranges::sort(places);
    Polyline line;
    for (const double place : places) {
        line.push_back({place, function(place)});
    }
    return line;
}

std::vector<double> residualPlaces(const Family& family, double scale, Interval range) {
    std::vector<double> places = evenlySpaced(range, 81);
    for (const double beyond : evenlySpaced({0.05, 1}, 20)) {
        places.push_back(range.at(-3 * beyond * beyond));
        places.push_back(range.at(1 + 3 * beyond * beyond));
    }

    const Interval lively = visibleRange(family);
    if (scale * lively.width() < 0.6 * range.width()) {
        for (const double z : evenlySpaced(lively, 61)) {
            places.push_back(scale * z);
        }
    }

    places.push_back(scale * family.properties().mode);
    for (const double kink : family.properties().kinks) {
        places.push_back(scale * kink * (1 - 1e-7));
        places.push_back(scale * kink * (1 + 1e-7));
    }
    return places;
}

std::shared_ptr<const Column> own(Column column) {
    return std::make_shared<const Column>(std::move(column));
}

Figure emptyFigure(std::string title, const Analysis& analysis, std::string_view missing) {
    return {.title = std::move(title),
            .notice =
                fmt::format("There is no {} to show. {}", missing, analysis.fit().explanation)};
}

std::optional<std::size_t> litPoint(const Analysis& analysis) {
    const std::optional<std::size_t> point = analysis.scene.viewpoint.point;
    return point && *point < analysis.sample->size() &&
                   analysis.sample->size() <= limits::pickedPoints
               ? point
               : std::nullopt;
}

std::string describeResidual(const Analysis& analysis, double residual, double scale) {
    const std::string text = "residual " + formatSignificant(residual);
    return scale > 0 && analysis.family->hasDensity()
               ? fmt::format("{}, density {}, loss {}", text,
                             formatSignificant(analysis.family->density(residual, scale)),
                             formatSignificant(analysis.family->pointLoss(residual, scale)))
               : text;
}

void makeZoomable(Panel& panel, const Analysis& analysis, const std::string& view) {
    panel.handling.zooms = true;
    if (const std::optional<Window> zoom = analysis.scene.viewpoint.zoom(view)) {
        panel.x.range = zoom->x;
        panel.y.range = zoom->y;
        panel.zoomed = true;
    }
}

std::string modelNoun(const Analysis& analysis) {
    return !analysis.labels() && analysis.scene.features() == 1 &&
                   analysis.scene.model.terms == Terms{}
               ? "line"
               : "model";
}

} // namespace lab
