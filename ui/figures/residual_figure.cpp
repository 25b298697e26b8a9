#include "core/numeric/order.h"
#include "core/text.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/loss_figures.h"
#include "ui/figures/plotting.h"

#include <fmt/core.h>

#include <cmath>

namespace lab {
namespace {

Panel histogramPanel(const Analysis& analysis, Interval range, const std::vector<double>& places) {
    const Histogram& histogram = analysis.check->histogram;
    const auto density = [&](double r) { return analysis.family->density(r, analysis.scale()); };

    // A density far narrower than a bin may run off the top, or the bars would vanish.
    const double tallest = std::ranges::max(histogram.densities);
    const double top =
        std::max(tallest, std::min(density(analysis.scale() * analysis.family->properties().mode),
                                   4 * tallest));

    return {
        {"", range},
        {"density", {0, roundedRange({0, 1.06 * top}).high}},
        {Bars{Role::Data, histogram.range(), histogram.densities, histogram.below, histogram.above},
         Line{Role::Assumed, trace(density, places)}}};
}

Panel lossPanel(const Analysis& analysis, Interval range, const std::vector<double>& places) {
    const auto loss = [&](double r) { return analysis.family->pointLoss(r, analysis.scale()); };
    const double highest = std::max(loss(range.low), loss(range.high));
    const double least = loss(analysis.scale() * analysis.family->properties().mode);
    const double top = highest > least && std::isfinite(highest) ? highest - least : 1;

    // An infinite loss is drawn as a wall.
    const Polyline curve =
        trace([&](double r) { return std::min(loss(r), least + 1e3 * top); }, places);

    const Column& sorted = analysis.check->sorted;
    Column residuals;
    Column losses;
    std::vector<std::size_t> picked;
    for (const std::size_t rank : spreadRows(sorted.size(), 200)) {
        residuals.push_back(sorted[rank]);
        losses.push_back(loss(sorted[rank]));
        if (!analysis.check->points.empty()) {
            picked.push_back(analysis.check->points[rank]);
        }
    }

    return {
        .x = {"residual r", range},
        .y = {"loss", {least - 0.12 * top, least + 1.05 * top}},
        .marks = {Line{Role::Fit, curve},
                  Cloud{Role::Data, own(residuals), own(losses), 0.7, Cloud::Hidden, {}, picked}},
        .height = 0.45};
}

} // namespace

Figure residualFigure(const Analysis& analysis) {
    if (analysis.labels()) {
        return marginsOfDataFigure(analysis);
    }
    if (!analysis.check) {
        return emptyFigure("Residuals", analysis, "density");
    }

    const Interval bars = analysis.check->histogram.range();
    const Interval span = visibleRange(*analysis.family);
    const Interval curve{analysis.scale() * span.low, analysis.scale() * span.high};
    const std::optional<Window> zoom = analysis.scene.viewpoint.zoom("residuals");
    const Interval range =
        zoom ? zoom->x : roundedRange(bars.including(curve.within(bars.padded(1.5))).including(0));
    const std::vector<double> places = residualPlaces(*analysis.family, analysis.scale(), range);

    const FamilyKind& kind = analysis.kind();
    Figure figure{
        .title = "Residuals",
        .legend = {{Role::Assumed, kind.noiseTitle + " density"},
                   {Role::Fit, kind.lossTitle + " loss"}},
        .reading = "A right density follows the bars, and its negative log gives the loss.",
        .panels = {histogramPanel(analysis, range, places), lossPanel(analysis, range, places)}};

    makeZoomable(figure.panels[0], analysis, "residuals");
    if (const std::optional<std::size_t> lit = litPoint(analysis)) {
        const double r = analysis.fitted->residuals[*lit];
        const double density = analysis.family->density(r, analysis.scale());
        const double loss = analysis.family->pointLoss(r, analysis.scale());
        figure.panels[0].marks.emplace_back(Marker{
            Role::Lit, {r, density}, "under the fit: density " + formatSignificant(density)});
        figure.panels[1].marks.emplace_back(
            Marker{Role::Lit, {r, std::min(loss, 1e300)}, "loss " + formatSignificant(loss)});
    }
    return figure;
}

} // namespace lab
