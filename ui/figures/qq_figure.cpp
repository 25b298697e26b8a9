#include "core/text.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/loss_figures.h"
#include "ui/figures/plotting.h"

#include <fmt/core.h>

namespace lab {
namespace {

std::string reading(QqVerdict verdict, std::string_view noise) {
    switch (verdict) {
    case QqVerdict::TooFew:
        return fmt::format("These are too few residuals to judge whether the noise is {}.", noise);
    case QqVerdict::Consistent:
        return fmt::format("The residuals are consistent with {} noise.", noise);
    case QqVerdict::FarPoint:
        return fmt::format("At least one residual lies too far out for {} noise.", noise);
    case QqVerdict::HeavierTails:
        return fmt::format("The residuals have heavier tails than {} noise.", noise);
    case QqVerdict::LighterTails:
        return fmt::format("The residuals have lighter tails than {} noise.", noise);
    case QqVerdict::SkewedUp:
        return fmt::format("Against {} noise, the residuals are skewed upwards.", noise);
    case QqVerdict::SkewedDown:
        return fmt::format("Against {} noise, the residuals are skewed downwards.", noise);
    case QqVerdict::Wider:
        return fmt::format("Most residuals spread wider than {} noise of this scale.", noise);
    case QqVerdict::Narrower:
        return fmt::format("Most residuals lie closer together than {} noise of this scale.",
                           noise);
    case QqVerdict::Different:
        break;
    }
    return fmt::format("The residuals stray further from the line than {} noise would.", noise);
}

Cloud points(const ResidualCheck& check) {
    const QqFrame& frame = *check.frame;
    Column residuals;
    Column standsFor;
    std::vector<std::size_t> picked;
    for (std::size_t k = 0; k < frame.ranks.size(); ++k) {
        residuals.push_back(check.sorted[frame.ranks[k]]);
        if (!check.points.empty()) {
            picked.push_back(check.points[frame.ranks[k]]);
        }
        if (frame.ranks.size() < frame.n) {
            const std::size_t next = k + 1 < frame.ranks.size() ? frame.ranks[k + 1] : frame.n;
            const std::size_t gap = k > 0 ? next - frame.ranks[k - 1] : next + 1;
            standsFor.push_back(static_cast<double>(gap) / 2);
        }
    }
    return {Role::Data,     borrow(check.frame, frame.quantiles),
            own(residuals), 0.85,
            Cloud::ByEnd,   standsFor,
            picked};
}

} // namespace

Figure qqFigure(const Analysis& analysis) {
    if (analysis.labels()) {
        return labelSumFigure();
    }
    if (!analysis.check) {
        return emptyFigure("Q-Q plot", analysis, "Q-Q plot");
    }

    const ResidualCheck& check = *analysis.check;
    const QqFrame& frame = *check.frame;
    const Family& family = *analysis.family;
    const double scale = analysis.scale();

    Polyline band;
    for (const QqFrame::BandPoint& point : frame.band) {
        band.insert(band.begin(), {point.quantile, scale * point.range.low});
        band.push_back({point.quantile, scale * point.range.high});
    }

    const Interval quartiles{family.quantile(0.25), family.quantile(0.75)};
    const Interval xs = Interval{frame.quantiles.front(), frame.quantiles.back()}
                            .within(quartiles.padded(7))
                            .including(quartiles)
                            .padded(0.05);
    const Interval bulk = check.histogram.range();
    const Interval ys =
        bulk.including(Interval{scale * xs.low, scale * xs.high}.within(bulk.padded(1)));
    const Interval wide = xs.padded(3);

    const std::string& noise = analysis.kind().noiseTitle;
    Figure figure{.title = "Q-Q plot",
                  .legend = {{Role::Assumed, "95% pointwise band", LegendEntry::Fill}},
                  .reading = reading(check.verdict, noise),
                  .panels = {{{noise + " quantile", xs},
                              {"residual", roundedRange(ys.padded(0.02))},
                              {Area{Role::Assumed, band},
                               Line{Role::Assumed,
                                    {{wide.low, scale * wide.low}, {wide.high, scale * wide.high}}},
                               points(check)}}}};

    makeZoomable(figure.panels[0], analysis, "qq");
    if (const std::optional<std::size_t> lit = litPoint(analysis)) {
        const std::size_t rank = std::ranges::find(check.points, *lit) - check.points.begin();
        figure.panels[0].marks.emplace_back(
            Marker{Role::Lit,
                   {family.quantile(plottingPosition(rank, frame.n)), check.sorted[rank]},
                   fmt::format("rank {} of {}", rank + 1, frame.n)});
    }
    return figure;
}

} // namespace lab
