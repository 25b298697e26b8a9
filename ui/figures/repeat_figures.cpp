#include "ui/figures/repeat_figures.h"

#include "core/numeric/special.h"
#include "core/text.h"
#include "ui/figures/notation.h"
#include "ui/figures/plotting.h"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace lab {
namespace {

std::string followed(const Analysis& analysis) {
    const std::string name =
        termNames(*analysis.sample,
                  analysis.scene.model.terms)[analysis.experiments.repeats->source.coefficient];
    return name == "slope" || name == "location" ? name : "weight of " + name;
}

std::string percent(const std::optional<Measured>& share) {
    return share ? fmt::format("{0:.{2}f} ± {1:.{2}f}%", 100 * share->value, 100 * share->error,
                               share->error < 0.001 ? 2 : 1)
                 : "–";
}

/// To the second digit of the error.
std::string withError(double value, double error) {
    if (!(error > 0)) {
        return formatSignificant(value);
    }
    const int decimals = 1 - static_cast<int>(std::floor(std::log10(error)));
    return formatFixed(value, decimals) + " ± " + formatFixed(error, decimals);
}

Polyline fisherCurve(const Repeats& repeats, const Repeats::Summary& summary) {
    const double error = *summary.fisherError;
    const double area =
        static_cast<double>(repeats.rows.size() - summary.failed) * summary.counts.binWidth;
    const double truth = repeats.source.truth;
    const std::shared_ptr<const Family> normal = findFamilyKind("gaussian")->make(0);
    return trace([&](double slope) { return area * normal->density(slope - truth, error); },
                 evenlySpaced({truth - 4.5 * error, truth + 4.5 * error}, 91));
}

std::string tableNotice(const Analysis& analysis) {
    const Repeats& repeats = *analysis.experiments.repeats;
    const bool noVariance = analysis.scene.display.mystery != Mystery::Hidden &&
                            repeats.source.world.noise.make()->properties().tailIndex <= 2;
    return std::string("± is the Monte Carlo error.") +
           (noVariance ? " This noise has no variance, so some of these averages never settle."
                       : "") +
           (repeats.source.data ? " The truth here is the model fitted to your data." : "");
}

} // namespace

Figure fanFigure(const Analysis& analysis) {
    if (!analysis.experiments.repeats) {
        return emptyFigure("Fit after fit", analysis, "model to draw samples from, so nothing");
    }
    if (analysis.scene.features() != 1) {
        return {.title = "Fit after fit", .notice = "Fits can be drawn against one x only."};
    }

    const Repeats& repeats = *analysis.experiments.repeats;
    const World* world = analysis.truth();
    const Interval xs = world != nullptr ? world->xRange : analysis.fitted->extent.x;
    const std::vector<double> places =
        evenlySpaced(xs, analysis.scene.model.terms.degree > 1 ? 60 : 2);
    const Polyline truth = trace(
        [&](double x) { return world != nullptr ? world->truth(x) : analysis.fit().curve.at(x); },
        evenlySpaced(xs, 60));
    const double margin =
        std::max(repeats.source.world.scale / 4, analysis.scene.model.terms.degree > 0
                                                     ? repeats.range.width() * xs.width() / 5
                                                     : repeats.range.width() / 2);
    const Interval heights = boundsOf(truth).y;

    Figure figure{.title = "Fit after fit",
                  .legend = {{Role::Truth, world != nullptr ? "truth" : "your fit"}}};
    for (std::size_t k = 0; k < repeats.summaries.size(); ++k) {
        Panel panel{{analysis.sample->featureNames[0], xs},
                    {repeats.summaries[k].loss.kind->lossTitle,
                     {heights.low - margin, heights.high + margin}}};
        for (std::size_t i = 0; i < repeats.curves.size(); ++i) {
            if (const std::optional<Curve>& curve = repeats.curves[i][k]) {
                panel.marks.emplace_back(Line{Role::Fit,
                                              trace([&](double x) { return curve->at(x); }, places),
                                              Stroke::Faint});
            }
        }
        panel.marks.emplace_back(Line{Role::Truth, truth});
        figure.panels.push_back(std::move(panel));
    }
    figure.reading = fmt::format("Each line is the fit to one {}; {} {} shown.",
                                 world != nullptr ? "fresh sample" : "sample drawn from your fit",
                                 repeats.curves.size(), repeats.curves.size() == 1 ? "is" : "are");
    return figure;
}

Figure slopesFigure(const Analysis& analysis) {
    if (!analysis.experiments.repeats) {
        return emptyFigure("Estimates", analysis, "model to draw samples from, so nothing");
    }
    const std::shared_ptr<const Repeats> repeats = analysis.experiments.repeats;
    const double truth = repeats->source.truth;

    Figure figure{.title = countOf(repeats->rows.size(), "sample"),
                  .legend = {{Role::Truth, repeats->source.data ? "your fit" : "truth"}},
                  .reading =
                      "Bars count estimates: the narrower the pile, the more precise the loss."};
    double tallest = 4;
    for (std::size_t k = 0; k < repeats->summaries.size(); ++k) {
        const Repeats::Summary& summary = repeats->summaries[k];
        const Histogram& counts = summary.counts;
        Panel panel{
            {"estimated " + followed(analysis), repeats->range},
            {.label = summary.loss.kind->lossTitle, .range = {}, .whole = true},
            {Bars{Role::Fit, repeats->range, counts.densities, counts.below, counts.above}}};
        tallest = std::max(tallest, std::ranges::max(counts.densities));
        if (summary.fisherError && analysis.scene.display.mystery != Mystery::Hidden) {
            const Polyline curve = fisherCurve(*repeats, summary);
            tallest = std::max(tallest, boundsOf(curve).y.high);
            panel.marks.emplace_back(Line{Role::Assumed, curve});
            figure.legend.push_back({Role::Assumed, "Fisher information"});
        }
        if (!repeats->source.data) {
            panel.handling.click = [repeats, k](Scene& scene, Point at) {
                scene.world.sample = repeats->sampleNear(k, at.x);
                scene.edits = {};
                scene.viewpoint.page = Page::Explore;
                scene.viewpoint.enlarged.clear();
            };
        }
        figure.panels.push_back(std::move(panel));
    }

    for (Panel& panel : figure.panels) {
        panel.y.range = {0, roundedRange({0, 1.05 * tallest}).high};
        panel.marks.emplace_back(Line{Role::Truth, {{truth, 0}, {truth, 100 * tallest}}});
    }
    return figure;
}

Figure repeatTableFigure(const Analysis& analysis) {
    if (!analysis.experiments.repeats) {
        return emptyFigure("On average", analysis, "table");
    }
    const Repeats& repeats = *analysis.experiments.repeats;

    Figure figure{.table = {{}}, .notice = tableNotice(analysis)};
    for (const std::string& heading :
         std::vector<std::string>{capitalised(followed(analysis)), "bias", "std. deviation",
                                  "came closest", "95% coverage", "failed"}) {
        figure.table[0].push_back({heading, Role::Plain, true});
    }
    for (const Repeats::Summary& summary : repeats.summaries) {
        figure.table.push_back(
            {{summary.loss.kind->lossTitle, Role::Fit, true},
             {summary.mean
                  ? withError(summary.mean->value - repeats.source.truth, summary.mean->error)
                  : "–"},
             {summary.deviation ? withError(*summary.deviation, summary.deviationError) : "–"},
             {percent(summary.closest)},
             {percent(summary.coverage)},
             {formatCount(summary.failed)}});
    }
    return figure;
}

} // namespace lab
