#include "core/numeric/order.h"
#include "core/text.h"
#include "ui/figures/data_panel.h"
#include "ui/figures/loss_figures.h"

#include <fmt/format.h>

namespace lab {
namespace {

constexpr Interval margins{-4, 4};

Function lossNamed(const char* name) {
    return [family = findFamilyKind(name)->make(0)](double m) { return family->loss(m); };
}

} // namespace

Figure marginLossFigure() {
    const std::vector<double> places = evenlySpaced(margins, 161);
    return {.title = "Losses for labels",
            .legend = {{Role::Fit, "log-loss"}, {Role::Pinned, "hinge"}, {Role::Muted, "0-1"}},
            .reading = "The margin is f for the label 1, and −f for the label 0.",
            .panels = {{{"margin", margins},
                        {"loss", {-0.2, 4}},
                        {Line{Role::Muted, {{margins.low, 1}, {0, 1}, {0, 0}, {margins.high, 0}}},
                         Line{Role::Pinned, trace(lossNamed("hinge"), places), Stroke::Bold},
                         Line{Role::Fit, trace(lossNamed("log-loss"), places), Stroke::Bold}}}}};
}

Figure labelSumFigure() {
    const auto sumOf = [](const char* name) {
        return trace([loss = lossNamed(name)](double f) { return labelSum(loss, f); },
                     evenlySpaced(margins, 161));
    };
    return {.title = "Do they sum to 1?",
            .legend = {{Role::Fit, "log-loss"}, {Role::Pinned, "hinge"}},
            .reading = "For labels this sum is the test. Hinge's varies with f.",
            .panels = {{{"f", margins},
                        {"sum of exp(−loss)", {0.6, 1.2}},
                        {Line{Role::Pinned, sumOf("hinge"), Stroke::Bold},
                         Line{Role::Fit, sumOf("log-loss"), Stroke::Bold}}}}};
}

Figure labelDataFigure(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    const Display& display = analysis.scene.display;
    const bool several = analysis.scene.features() > 1;
    if (analysis.scene.features() == 0 || (several && !fit.hasEstimate())) {
        return {.title = "Data and fit",
                .notice = "There is no x to plot the labels against. " + fit.explanation};
    }

    Figure figure{
        .title = "Data and fit", .reading = fit.explanation, .panels = {dataPanel(analysis)}};
    Panel& panel = figure.panels[0];
    makeZoomable(panel, analysis, "data");
    const auto addFit = [&](const Fit& each, const FamilyChoice& choice, Role role) {
        const std::shared_ptr<const Family> family = choice.make();
        const Function curve = [&](double x) {
            const double f = several ? x : each.curve.at(x);
            return family->hasDensity() ? family->cdf(f) : static_cast<double>(f > 0);
        };
        panel.marks.emplace_back(curveAcross(panel, role, curve, false));
        figure.legend.push_back({role, choice.kind->lossTitle});
    };

    if (analysis.pinned && analysis.pinned->hasEstimate() && !several) {
        addFit(*analysis.pinned, *display.pinned, Role::Pinned);
    }
    if (fit.hasEstimate()) {
        figure.reading = "The fit is hidden. Where would you draw it?";
    }
    if (fit.hasEstimate() && display.fit) {
        addFit(fit, analysis.scene.assumed(), Role::Fit);
        figure.reading = fit.nll ? "The curve is the fitted probability that the label is 1."
                                 : "Hinge gives no probability, only the label that it predicts.";
    }
    if (const World* world = analysis.truth(); world != nullptr && display.truth) {
        panel.marks.emplace_back(curveAcross(
            panel, Role::Truth, [&](double x) { return analysis.family->cdf(world->truth(x)); },
            false, Stroke::Normal));
        figure.legend.push_back({Role::Truth, "truth"});
    }
    if (const std::optional<std::size_t> lit = litPoint(analysis); lit && fit.hasEstimate()) {
        const Cloud cloud = std::get<Cloud>(panel.marks[0]);
        const double margin = analysis.fitted->residuals[*lit];
        panel.marks.emplace_back(
            Marker{Role::Lit,
                   {(*cloud.x)[*lit], (*cloud.y)[*lit]},
                   fmt::format("margin {}, loss {}", formatSignificant(margin),
                               formatSignificant(analysis.family->loss(margin)))});
    }
    return figure;
}

Figure marginsOfDataFigure(const Analysis& analysis) {
    if (!analysis.fit().hasEstimate()) {
        return emptyFigure("Margins", analysis, "margin");
    }

    const Column& all = analysis.fitted->residuals;
    const auto loss = [&](double m) { return analysis.family->loss(m); };
    const std::vector<std::size_t> rows = spreadRows(all.size(), 500);
    Column some;
    Column losses;
    for (const std::size_t row : rows) {
        some.push_back(all[row]);
        losses.push_back(loss(all[row]));
    }
    const Interval xs = roundedRange(bulkRange(all).including({-2, 2}));
    Panel panel{{"margin", xs},
                {"loss", Interval{0, loss(xs.low)}.padded(0.06)},
                {Line{Role::Fit, trace(loss, evenlySpaced(xs, 200))},
                 Cloud{Role::Data, own(some), own(losses), 0.85, Cloud::ByEdge, {}, rows}}};
    if (const std::optional<std::size_t> lit = litPoint(analysis)) {
        panel.marks.emplace_back(Marker{Role::Lit, {all[*lit], loss(all[*lit])}});
    }
    return {.title = "Margins",
            .reading = "A point with a margin below 0 is on the wrong side of the fit.",
            .panels = {std::move(panel)}};
}

} // namespace lab
