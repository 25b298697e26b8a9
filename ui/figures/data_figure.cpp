#include "ui/figures/explore_figures.h"
#include "ui/figures/plotting.h"

#include <fmt/core.h>

namespace lab {
namespace {

using Function = std::function<double(double)>;

/// The assumed density of y, turned sideways, at four values of x.
void addDensities(Panel& panel, const Analysis& analysis, const Function& fitted) {
    const Family& family = *analysis.family;
    const Interval span = visibleRange(family);
    std::vector<double> places = evenlySpaced(span, 41);
    places.push_back(0);
    for (const double kink : family.properties().kinks) {
        places.insert(places.end(), {kink * (1 - 1e-7), kink * (1 + 1e-7)});
    }
    std::erase_if(places, [&](double z) { return !span.contains(z); });
    const Polyline shape =
        trace([&](double z) { return family.density(z) / family.density(0); }, places);

    const Interval xs = analysis.fitted->extent.x;
    for (const double share : {0.1, 0.35, 0.6, 0.85}) {
        const double x = xs.at(share);
        const double centre = fitted(x);
        Polyline curve;
        for (const Point point : shape) {
            curve.push_back({x + 0.09 * xs.width() * point.y, centre + analysis.scale() * point.x});
        }

        Polyline outline = curve;
        outline.insert(outline.end(), {{x, curve.back().y}, {x, curve.front().y}});
        panel.marks.emplace_back(Area{Role::Assumed, outline});
        panel.marks.emplace_back(Line{Role::Assumed, curve, Stroke::Thin});
    }
}

/// Room for the bulk of the data and, within reason, for the densities around the fit.
Interval verticalRange(const Analysis& analysis, const Function& fitted) {
    const Window extent = analysis.fitted->extent;
    Interval range = extent.y;
    if (analysis.fit().hasEstimate()) {
        const Interval span = visibleRange(*analysis.family);
        for (const double x : {extent.x.at(0.1), extent.x.at(0.85)}) {
            const Interval reach{fitted(x) + 0.8 * analysis.scale() * span.low,
                                 fitted(x) + 0.8 * analysis.scale() * span.high};
            const Interval limit = extent.y.padded(0.4);
            range = range.including(limit.clamp(reach.low)).including(limit.clamp(reach.high));
        }
    }
    return roundedRange(range.padded(0.03));
}

/// With no x there is only a density to estimate: the points lie on a line beneath it.
Figure densityEstimation(const Analysis& analysis) {
    const Sample& sample = *analysis.sample;
    const Family& family = *analysis.family;
    const double location = analysis.fit().coefficients[0];
    const double scale = analysis.scale();

    const Interval span = visibleRange(family);
    const Interval extent = analysis.fitted->extent.y;
    const Interval range = roundedRange(
        extent.including(Interval{location + scale * span.low, location + scale * span.high}.within(
            extent.padded(1))));
    const double peak = scale > 0 ? family.density(0, scale) : 1;

    Figure figure{.title = "Data and fit", .reading = analysis.fit().explanation};
    Panel panel{{sample.responseName, range.padded(0.02)}, {"density", {0, peak}}};
    if (scale > 0) {
        Polyline curve =
            trace([&](double r) { return family.density(r, scale); },
                  residualPlaces(family, scale, {range.low - location, range.high - location}));
        for (Point& point : curve) {
            point.x += location;
        }
        panel.marks.emplace_back(Line{Role::Assumed, curve});
        figure.legend.push_back({Role::Assumed, analysis.kind().noiseTitle + " density"});
    }
    if (analysis.fit().nll) {
        figure.reading = "The likelihood is the product of the curve's heights above the points.";
    }

    panel.y.range = {-0.08 * peak, roundedRange({0, 1.05 * peak}).high};
    panel.marks.emplace_back(Line{Role::Fit, {{location, 0}, {location, peak}}, Stroke::Bold});
    panel.marks.emplace_back(Cloud{Role::Data, own(sample.y), own(Column(sample.size()))});
    figure.legend.push_back({Role::Fit, fmt::format("fit ({})", analysis.kind().lossTitle)});
    figure.panels.push_back(std::move(panel));
    return figure;
}

} // namespace

Figure dataFigure(const Analysis& analysis) {
    const Sample& sample = *analysis.sample;
    const Fit& fit = analysis.fit();
    if (analysis.scene.model.terms.degree == 0) {
        return densityEstimation(analysis);
    }

    // With several features the data are plotted against the prediction, and the fit is the
    // diagonal.
    const bool several = sample.features.size() > 1;
    if (several && !fit.hasEstimate()) {
        return emptyFigure("Data and fit", analysis, "prediction");
    }
    const Function fitted = [&](double x) { return several ? x : fit.curve.at(x); };
    const std::string xName = several ? "predicted " + sample.responseName : sample.featureNames[0];

    const Interval xs = roundedRange(analysis.fitted->extent.x).padded(0.03);
    Panel panel{{xName, xs}, {sample.responseName, verticalRange(analysis, fitted)}};
    Figure figure{.title = "Data and fit", .reading = fit.explanation};
    if (fit.nll) {
        figure.reading = fmt::format("Each shaded curve is the assumed {} density of y at that {}.",
                                     analysis.kind().noiseTitle, several ? "prediction" : "x");
    }

    const Cloud points{Role::Data,
                       several ? borrow(analysis.fitted, analysis.fitted->predictions)
                               : borrow(analysis.sample, sample.features[0]),
                       borrow(analysis.sample, sample.y)};
    panel.marks.emplace_back(points);
    if (fit.hasDensity()) {
        addDensities(panel, analysis, fitted);
    }

    const Interval wide = xs.padded(1);
    if (fit.hasEstimate()) {
        const bool straight = several || analysis.scene.model.terms.degree == 1;
        const std::vector<double> places = evenlySpaced(wide, straight ? 2 : 720);
        panel.marks.emplace_back(Line{Role::Fit, trace(fitted, places), Stroke::Bold});
        figure.legend.push_back({Role::Fit, fmt::format("fit ({})", analysis.kind().lossTitle)});
    }
    if (const World* world = analysis.truth()) {
        const Function truth = [world](double x) { return world->truth(x); };
        panel.marks.emplace_back(Line{Role::Truth, trace(truth, {wide.low, wide.high})});
        figure.legend.push_back({Role::Truth, "truth"});
    }

    figure.panels.push_back(std::move(panel));
    return figure;
}

} // namespace lab
