#include "core/numeric/order.h"
#include "core/text.h"
#include "ui/figures/data_panel.h"
#include "ui/figures/notation.h"
#include "ui/figures/plotting.h"
#include "ui/figures/repeat_figures.h"

#include <fmt/core.h>

#include <cmath>

namespace lab {
namespace {

using ErrorsAt = std::vector<std::pair<double, LittleData::Errors>>;

/// An error of 0, or a huge one, runs off the logarithmic axis.
Figure errorFigure(std::string title, Axis x, const ErrorsAt& errors, double current) {
    Polyline training;
    Polyline test;
    Interval ys;
    for (const auto& [place, each] : errors) {
        training.push_back({place, std::log10(each.training + 1e-300)});
        test.push_back({place, std::log10(each.test + 1e-300)});
        ys = std::isnan(each.test) ? ys : ys.including(test.back().y);
    }
    const Interval trained = boundsOf(training).y;
    const double typical = ys.empty() ? (trained.empty() ? 0 : trained.high) : ys.low;
    ys = ys.including(trained).including(typical).within({typical - 2, typical + 4});

    x.whole = true;
    x.range = x.range.padded(0.04);
    Panel panel{std::move(x),
                {.label = "MSE",
                 .range = Interval{std::floor(ys.low), std::floor(ys.high) + 1}.padded(0.03),
                 .logarithmic = true}};
    panel.marks.emplace_back(Line{Role::Muted, {{current, -400}, {current, 400}}, Stroke::Hair});
    for (const auto& [role, line] : {std::pair(Role::Fit, training), {Role::Pinned, test}}) {
        panel.marks.emplace_back(Line{role, line, Stroke::Bold});
    }
    return {.title = std::move(title),
            .legend = {{Role::Fit, "training"}, {Role::Pinned, "test"}},
            .panels = {std::move(panel)}};
}

} // namespace

Figure testPointsFigure(const Analysis& analysis) {
    const std::shared_ptr<const Sample> test = analysis.experiments.littleData->test;
    const Fit& fit = analysis.fit();
    if (analysis.scene.features() == 0 || (analysis.scene.features() > 1 && !fit.hasEstimate())) {
        return emptyFigure("Training and test", analysis, "x");
    }

    const bool several = analysis.scene.features() > 1;
    Figure figure{.title = "Training and test",
                  .legend = {{Role::Data, "training", LegendEntry::Dot}},
                  .reading = fit.explanation,
                  .panels = {dataPanel(analysis)}};
    Panel& panel = figure.panels[0];
    std::get<Cloud>(panel.marks[0]).size = 1.25;
    if (test) {
        panel.marks.insert(panel.marks.begin(), Cloud{Role::Pinned,
                                                      several ? own(fit.curve.predictions(*test))
                                                              : borrow(test, test->features[0]),
                                                      borrow(test, test->y), 0.75, Cloud::Hidden});
        figure.legend.push_back({Role::Pinned, "test", LegendEntry::Dot});
        if (const World* world = analysis.truth()) {
            panel.x.range = panel.x.range.including(world->xRange);
            panel.y.range = analysis.labels()
                                ? panel.y.range
                                : roundedRange(panel.y.range.including(bulkRange(test->y)));
        }
    }
    if (fit.hasEstimate()) {
        panel.marks.emplace_back(curveAcross(
            panel, Role::Fit,
            [&](double x) {
                const double f = several ? x : fit.curve.at(x);
                return analysis.labels() ? analysis.family->cdf(f) : f;
            },
            false));
        const auto errorOn = [&](const Sample& sample) {
            return formatShort(meanSquaredError(fit.curve, sample, *analysis.family), 3);
        };
        figure.reading = fmt::format(
            "The MSE is {} in training{}.",
            fit.status == Status::ZeroScale && fit.risk == 0 ? "0" : errorOn(*analysis.sample),
            test ? " and " + errorOn(*test) + " on the test points" : "; no rows are held out");
    }
    return figure;
}

Figure byDegreeFigure(const Analysis& analysis) {
    const LittleData& little = *analysis.experiments.littleData;
    const Interval degrees = degreesTried(analysis);
    if (degrees.width() < 1) {
        return {.title = "Error by degree", .notice = "These data allow only one degree."};
    }

    ErrorsAt errors;
    for (std::size_t k = 0; k < little.byDegree.size(); ++k) {
        errors.emplace_back(degrees.low + static_cast<double>(k), little.byDegree[k]);
    }
    Figure figure = errorFigure("Error by degree", {"degree", degrees}, errors,
                                analysis.scene.model.terms.degree);
    const auto best = std::ranges::min(
        errors, {}, [](const auto& each) { return std::fmin(each.second.test, infinity); });
    figure.reading = std::isnan(best.second.test)
                         ? (little.test ? "No degree can be fitted."
                                        : "Hold some rows out to see the test error.")
                         : fmt::format("On this sample, degree {} tests best.", best.first);
    return figure;
}

Figure bySizeFigure(const Analysis& analysis) {
    const std::string& count = notationOf(analysis).count;
    const LittleData& little = *analysis.experiments.littleData;
    if (little.bySize.empty()) {
        return emptyFigure("Error by size", analysis, "model to draw samples from, so nothing");
    }

    ErrorsAt errors;
    std::size_t failed = 0;
    for (const LittleData::AtSize& each : little.bySize) {
        errors.emplace_back(each.n, each.median);
        failed += each.failed;
    }
    Figure figure = errorFigure("Error by size",
                                {"points " + count, {errors.front().first, errors.back().first}},
                                errors, static_cast<double>(analysis.fit().n));
    figure.reading = fmt::format("The median of {}{}.", countOf(little.rows.size(), "sample"),
                                 little.source->data ? " from your fit" : "");
    figure.notice = failed > 0 ? fmt::format("{} failed.", countOf(failed, "fit")) : "";
    return figure;
}

Figure scaleBiasFigure(const Analysis& analysis) {
    const std::string& count = notationOf(analysis).count;
    const LittleData& little = *analysis.experiments.littleData;
    if (little.bySize.empty()) {
        return emptyFigure("The shrinking scale", analysis,
                           "model to draw samples from, so nothing");
    }

    const auto p = static_cast<double>(analysis.scene.coefficients());
    Column sizes;
    Column ratios;
    for (const LittleData::AtSize& each : little.bySize) {
        if (!std::isnan(each.scaleRatio)) {
            sizes.push_back(static_cast<double>(each.n));
            ratios.push_back(each.scaleRatio);
        }
    }
    const Interval xs{p, static_cast<double>(little.bySize.back().n)};
    return {.title = "The shrinking scale",
            .legend = {{Role::Assumed, fmt::format("({0} − {1})/{0}", count, p)}},
            .reading = "With L2 and Gaussian noise, σ² comes out too small.",
            .panels = {{{.label = "points " + count, .range = xs.padded(0.04), .whole = true},
                        {"estimate ÷ truth", {-0.06, 1.1}},
                        {Line{Role::Truth, {{0, 1}, {2 * xs.high, 1}}},
                         Line{Role::Assumed,
                              trace([p](double n) { return (n - p) / n; }, evenlySpaced(xs, 150))},
                         Cloud{Role::Data, own(sizes), own(ratios)}}}}};
}

} // namespace lab
