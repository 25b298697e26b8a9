#include "core/analysis/analysis.h"

#include "core/data/dataset.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/numeric/order.h"

#include <numeric>
#include <ranges>

namespace lab {
namespace {

template <class Part>
std::shared_ptr<const Part> shared(Part part) {
    return std::make_shared<const Part>(std::move(part));
}

void splitData(Analysis& analysis, const Analysis* previous) {
    const Scene& scene = analysis.scene;
    const Sample& all = scene.data->sample;
    if (scene.rows() == all.size()) {
        analysis.original = {scene.data, &all};
    } else if (previous != nullptr && previous->scene.data == scene.data &&
               previous->scene.holdOut == scene.holdOut) {
        analysis.original = previous->original;
        analysis.heldOut = previous->heldOut;
    } else {
        const std::vector<std::size_t> held = spreadRows(all.size(), all.size() - scene.rows());
        std::vector<std::size_t> kept;
        std::ranges::set_difference(std::views::iota(std::size_t{0}, all.size()), held,
                                    std::back_inserter(kept));
        analysis.original = shared(all.subset(kept));
        analysis.heldOut = shared(all.subset(held));
    }
}

void addOriginal(Analysis& analysis, const Analysis* previous) {
    const Scene& scene = analysis.scene;
    if (scene.data) {
        splitData(analysis, previous);
        return;
    }

    const World& world = scene.world;
    const World* before = previous != nullptr ? previous->truth() : nullptr;
    if (before != nullptr && before->stream() == world.stream() && before->n == world.n &&
        before->noise == world.noise) {
        analysis.draws = previous->draws;
    } else {
        analysis.draws = shared(draw(world.stream(), world.n, *world.noise.make()));
    }
    analysis.original = before != nullptr && *before == world
                            ? previous->original
                            : shared(simulate(world, *analysis.draws));
}

void addSample(Analysis& analysis, const Analysis* previous) {
    addOriginal(analysis, previous);
    const Edits& edits = analysis.scene.edits;
    if (edits.empty() || analysis.scene.features() > 1) {
        analysis.sample = analysis.original;
    } else if (previous != nullptr && previous->original == analysis.original &&
               previous->scene.edits == edits) {
        analysis.sample = previous->sample;
    } else {
        analysis.sample = shared(edits.appliedTo(*analysis.original));
    }
}

Fitted fitScene(const Analysis& analysis) {
    const Sample& sample = *analysis.sample;
    const Model& model = analysis.scene.model;
    if (sample.features.empty() && model.terms.degree > 0) {
        throw InputError("These data have no x, so only degree 0 can be fitted.");
    }

    Fitted fitted{fit(sample, *analysis.family, model.fitOptions())};
    if (fitted.fit.hasEstimate()) {
        fitted.residuals = lossArguments(fitted.fit.curve, sample, *analysis.family);
    }
    if (fitted.fit.hasEstimate() && analysis.heldOut) {
        fitted.testMse = meanSquaredError(fitted.fit.curve, *analysis.heldOut, *analysis.family);
    }
    if (sample.features.size() > 1 && fitted.fit.hasEstimate()) {
        fitted.predictions = fitted.fit.curve.predictions(sample);
    }
    fitted.extent = {
        bulkRange(sample.features.size() == 1 ? sample.features[0] : fitted.predictions),
        bulkRange(sample.y)};

    // However far out, a point placed by hand stays in sight.
    for (const Point point : analysis.scene.edits.added) {
        fitted.extent = fitted.extent.including(point);
    }
    for (const auto& [row, point] : analysis.scene.edits.moved) {
        fitted.extent =
            row < analysis.scene.rows() ? fitted.extent.including(point) : fitted.extent;
    }

    if (const World* world = analysis.truth()) {
        Column errors(sample.size());
        std::ranges::transform(sample.y, sample.features[0], errors.begin(),
                               [world, labels = analysis.labels()](double y, double x) {
                                   return labels ? (2 * y - 1) * world->truth(x)
                                                 : y - world->truth(x);
                               });
        fitted.truthNll =
            analysis.family->negativeLogLikelihood(errors, analysis.labels() ? 1 : world->scale);
        if (model.terms.degree > 0 && !world->noise.kind->labels) {
            fitted.extent =
                fitted.extent.including({world->xRange.low, world->truth(world->xRange.low)})
                    .including({world->xRange.high, world->truth(world->xRange.high)});
        }
    }
    return fitted;
}

ResidualCheck checkResiduals(const Analysis& analysis, std::shared_ptr<const QqFrame> frame) {
    const Family& family = *analysis.family;
    Column sorted = analysis.fitted->residuals;
    sortAscending(sorted);
    if (!frame || frame->n != sorted.size()) {
        frame = shared(qqFrame(family, sorted.size()));
    }

    const QqVerdict verdict =
        judgeResiduals(sorted, family, analysis.scale(), *frame, analysis.fit().coefficients.size(),
                       analysis.scene.model.holdsScale());
    Histogram histogram = histogramOf(sorted);
    std::vector<std::size_t> points(sorted.size() <= limits::pickedPoints ? sorted.size() : 0);
    std::ranges::iota(points, 0);
    std::ranges::sort(points, {}, [&](std::size_t i) { return analysis.fitted->residuals[i]; });
    return {std::move(sorted), std::move(points), std::move(histogram), std::move(frame), verdict};
}

Guessed judgeGuess(const Analysis& analysis) {
    const Sample& sample = *analysis.sample;
    const Family& family = *analysis.family;
    const Model& model = analysis.scene.model;
    const Interval ys = analysis.fitted->extent.y;
    Guess guess = analysis.scene.display.guess.value_or(
        Guess{model.terms.degree > 0 && ys.contains(0) ? 0 : ys.at(0.35), 0, ys.width() / 4});
    guess.intercept = model.terms.intercept ? guess.intercept : 0;
    guess.slope = model.terms.degree > 0 ? guess.slope : 0;

    Column residuals = sample.y;
    for (std::size_t i = 0; i < residuals.size(); ++i) {
        residuals[i] -= guess.at(model.terms.degree > 0 ? sample.features[0][i] : 0);
    }
    if (!family.hasDensity()) {
        guess.scale = analysis.scale() > 0 ? analysis.scale() : 1;
    } else if (model.terms.count(1) > 1) {
        const bool needsOwn =
            !analysis.fit().hasDensity() || (family.properties().bounded && !model.holdsScale());
        guess.scale =
            std::max(1e-100, needsOwn ? family.bestScale(residuals, ys.width()) : analysis.scale());
    }
    return {guess, family.negativeLogLikelihood(residuals, guess.scale),
            family.risk(residuals, guess.scale)};
}

SurfaceOptions surfaceOptions(const Scene& scene) {
    return {.window = scene.viewpoint.zoom("surface"),
            .wide = scene.display.yourLine && scene.takesGuess(),
            .axes = scene.display.axes};
}

/// Takes over what an analysis of the same fit worked out with the same settings.
void inherit(Analysis& analysis, const Analysis& previous) {
    const auto same = [&](const auto& setting) {
        return setting(analysis.scene) == setting(previous.scene);
    };
    analysis.fitted = previous.fitted;
    analysis.check = previous.check;
    analysis.normal = previous.normal;
    if (same(surfaceOptions)) {
        analysis.surface = previous.surface;
    }
    if (same([](const Scene& scene) { return scene.viewpoint.line == derivationLines; })) {
        analysis.derivation = previous.derivation;
    }
    if (same([](const Scene& scene) { return scene.viewpoint.zoom("landscape"); })) {
        analysis.landscape = previous.landscape;
        analysis.descent =
            analysis.scene.optimiser == previous.scene.optimiser ? previous.descent : nullptr;
    }
}

void addOnDemand(Analysis& analysis, const std::shared_ptr<const QqFrame>& frame) {
    const Scene& scene = analysis.scene;
    const Sample& sample = *analysis.sample;
    const Family& family = *analysis.family;
    const Fit& fit = analysis.fit();
    const auto lacks = [&](Part part, const auto& held) {
        return analysis.needs.has(part) && !held;
    };

    if (lacks(Part::Surface, analysis.surface) && fit.nll &&
        (fit.scale || fit.coefficients.size() > 1)) {
        analysis.surface = shared(
            computeSurface(sample, family, fit, scene.model.fitOptions(), surfaceOptions(scene)));
    }
    if (lacks(Part::Residuals, analysis.check) && fit.hasDensity()) {
        analysis.check = shared(checkResiduals(analysis, frame));
    }

    // The rest follows plain maximum likelihood.
    if (scene.model.hasPrior()) {
        return;
    }
    if (lacks(Part::Derivation, analysis.derivation) && fit.nll) {
        analysis.derivation = shared(
            derive(sample, family, fit, fit.scale && scene.viewpoint.line == derivationLines));
    }
    if (lacks(Part::Descent, analysis.landscape) && fit.risk) {
        analysis.landscape =
            shared(survey(std::make_shared<const RiskSlice>(sample, analysis.family, fit), fit.n,
                          analysis.labels() ? 3 : analysis.fitted->extent.y.width(),
                          family.properties().convex, scene.viewpoint.zoom("landscape")));
    }
    if (lacks(Part::Descent, analysis.descent) && fit.risk) {
        analysis.descent = shared(runOptimiser(*analysis.landscape, scene.optimiser, fit.n));
    }
    if (lacks(Part::NormalEquation, analysis.normal) && fit.hasEstimate() && isQuadratic(family)) {
        analysis.normal = shared(normalEquation(sample, fit));
    }
}

void addFit(Analysis& analysis, const Analysis* previous) {
    const Scene& scene = analysis.scene;
    const bool sameFamily = previous != nullptr && previous->family == analysis.family;
    addSample(analysis, previous);

    const FitOptions options = scene.model.fitOptions();
    const bool sameTask = previous != nullptr && previous->sample == analysis.sample &&
                          previous->scene.model.fitOptions() == options;
    if (sameTask && sameFamily) {
        inherit(analysis, *previous);
    } else {
        analysis.fitted = shared(fitScene(analysis));
    }

    if (const std::optional<FamilyChoice>& pinned = scene.display.pinned;
        pinned && pinned->kind->labels == analysis.labels()) {
        analysis.pinned = sameTask && previous->pinned && previous->scene.display.pinned == pinned
                              ? previous->pinned
                              : shared(fit(*analysis.sample, *pinned->make(), options));
    }
    if (scene.display.yourLine && scene.takesGuess()) {
        analysis.guessed = judgeGuess(analysis);
    }
    addOnDemand(analysis, sameFamily && previous->check ? previous->check->frame : nullptr);
}

} // namespace

std::optional<Point> Analysis::pinnedOnSurface() const {
    if (!pinned || !pinned->hasEstimate() || !surface || surface->plane.overScale()) {
        return std::nullopt;
    }
    return planeThrough(*pinned, true, scene.display.axes).origin;
}

Analysis withSample(const Scene& scene) {
    Analysis analysis{scene, {}, scene.assumed().make()};
    addSample(analysis, nullptr);
    return analysis;
}

std::optional<double> Analysis::trueCoefficient(std::size_t index) const {
    const World* world = truth();
    const Terms terms = scene.model.terms;
    if (world == nullptr || world->noise.kind->labels != labels() ||
        (terms.degree == 0 && (world->slope != 0 || world->curvature != 0))) {
        return std::nullopt;
    }
    const std::array powers{world->intercept, world->slope, world->curvature, 0.0};
    return powers.at(std::min<std::size_t>(3, index + (terms.intercept ? 0 : 1)));
}

std::optional<Point> Analysis::truthOnSurface() const {
    const World* world = truth();
    const Terms terms = scene.model.terms;
    if (!surface || !trueCoefficient(0) || (!terms.intercept && world->intercept != 0) ||
        (terms.degree < 2 && world->curvature != 0)) {
        return std::nullopt;
    }

    const Plane& plane = surface->plane;
    const double x = *trueCoefficient(plane.xIndex);
    if (plane.overScale()) {
        return world->noise == scene.assumed() ? std::optional(Point{x, world->scale})
                                               : std::nullopt;
    }
    return Point{x, plane.pivot != 0 ? world->truth(plane.pivot) : *trueCoefficient(plane.yIndex)};
}

Analysis analyse(const Scene& scene, Needs needs, const Analysis* previous, Pace pace) {
    const bool sameFamily = previous != nullptr && previous->scene.assumed() == scene.assumed();
    Analysis analysis{scene, needs, sameFamily ? previous->family : scene.assumed().make()};
    if (needs.has(Part::Profile)) {
        const bool same = sameFamily && previous->profile && previous->scene.typed == scene.typed &&
                          previous->scene.display.overlays == scene.display.overlays;
        analysis.profile = same ? previous->profile : shared(profileLoss(scene));
    }

    try {
        previous = previous != nullptr && previous->obstacle.empty() ? previous : nullptr;
        addFit(analysis, previous);
        analysis.experiments = runExperiments(analysis, previous, pace);
    } catch (const InputError& error) {
        analysis.obstacle = error.what();
    }
    return analysis;
}

} // namespace lab
