#include "ui/figures/data_panel.h"

#include "core/analysis/histogram.h"
#include "core/limits.h"

#include <numeric>

namespace lab {
namespace {

/// Room for the bulk of the data and, within reason, for the densities around the fit.
Interval verticalRange(const Analysis& analysis) {
    const auto fitted = [&](double x) {
        return analysis.scene.features() > 1 ? x : analysis.fit().curve.at(x);
    };
    const Window extent = analysis.fitted->extent;
    Interval range = extent.y;
    if (analysis.labels()) {
        return {-0.08, 1.08};
    }
    if (analysis.fit().hasDensity() && analysis.scene.display.density) {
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

/// `toPoint` turns a place in the panel into x and y, given the point's present x.
void makeEditable(Cloud& cloud, Handling& handling, const Analysis& analysis,
                  Point (*toPoint)(Point place, double x)) {
    if (analysis.sample->size() > limits::pickedPoints) {
        return;
    }
    cloud.points.resize(analysis.sample->size());
    std::ranges::iota(cloud.points, 0);
    if (analysis.scene.features() > 1) {
        return;
    }

    handling.movePoint = [toPoint, sample = analysis.sample](std::size_t point) {
        const double x = sample->features.empty() ? 0 : sample->features[0][point];
        return [=](Scene& scene, Point place) {
            scene.edits.move(point, scene.rows(), toPoint(place, x));
        };
    };
    handling.addPoint = [toPoint, x = analysis.fitted->extent.x.centre()](Scene& scene,
                                                                          Point place) {
        scene.edits.added.push_back(toPoint(place, x));
    };
}

} // namespace

Panel dataPanel(const Analysis& analysis) {
    const Sample& sample = *analysis.sample;
    const bool several = sample.features.size() > 1;
    Panel panel{{several ? (analysis.labels() ? "score f" : "predicted " + sample.responseName)
                         : sample.featureNames[0],
                 roundedRange(analysis.fitted->extent.x).padded(0.03)},
                {sample.responseName, verticalRange(analysis)}};

    Cloud points{Role::Data,
                 several ? borrow(analysis.fitted, analysis.fitted->predictions)
                         : borrow(analysis.sample, sample.features[0]),
                 borrow(analysis.sample, sample.y)};
    if (analysis.labels()) {
        makeEditable(points, panel.handling, analysis,
                     [](Point place, double) { return Point{place.x, place.y > 0.5 ? 1.0 : 0.0}; });
    } else {
        makeEditable(points, panel.handling, analysis, [](Point place, double) { return place; });
    }
    panel.marks.emplace_back(std::move(points));
    return panel;
}

Cloud rug(const Analysis& analysis, Handling& handling) {
    Cloud points{Role::Data, borrow(analysis.sample, analysis.sample->y),
                 own(Column(analysis.sample->size()))};
    makeEditable(points, handling, analysis,
                 [](Point place, double x) { return Point{x, place.x}; });
    return points;
}

Line curveAcross(const Panel& panel, Role role, const Function& function, bool straight,
                 Stroke stroke) {
    return {role, trace(function, evenlySpaced(panel.x.range.padded(1), straight ? 2 : 720)),
            stroke};
}

} // namespace lab
