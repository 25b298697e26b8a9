#include "core/analysis/analysis.h"

#include "core/data/dataset.h"
#include "core/error.h"
#include "core/numeric/order.h"

namespace lab {
namespace {

template <class Part>
std::shared_ptr<const Part> shared(Part part) {
    return std::make_shared<const Part>(std::move(part));
}

void addSample(Analysis& analysis, const Analysis* previous) {
    const Scene& scene = analysis.scene;
    if (scene.data) {
        analysis.sample = {scene.data, &scene.data->sample};
        return;
    }

    const World& world = scene.world;
    const World* before = previous != nullptr ? previous->truth() : nullptr;
    if (before != nullptr && before->seed == world.seed && before->n == world.n &&
        before->noise == world.noise) {
        analysis.draws = previous->draws;
    } else {
        analysis.draws = shared(draw(world.seed, world.n, *world.noise.make()));
    }
    analysis.sample = before != nullptr && *before == world
                          ? previous->sample
                          : shared(simulate(world, *analysis.draws));
}

Fitted fitScene(const Analysis& analysis) {
    const Sample& sample = *analysis.sample;
    const Model& model = analysis.scene.model;
    if (sample.features.empty() && model.terms.degree > 0) {
        throw InputError("These data have no x, so only degree 0 can be fitted.");
    }

    Fitted fitted{fit(sample, *analysis.family, model.fitOptions())};
    if (fitted.fit.hasEstimate()) {
        fitted.residuals = fitted.fit.curve.residuals(sample);
    }
    if (sample.features.size() > 1 && fitted.fit.hasEstimate()) {
        fitted.predictions.resize(sample.size());
        std::ranges::transform(sample.y, fitted.residuals, fitted.predictions.begin(),
                               std::minus());
    }
    fitted.extent = {
        bulkRange(sample.features.size() == 1 ? sample.features[0] : fitted.predictions),
        bulkRange(sample.y)};

    if (const World* world = analysis.truth()) {
        Column errors(sample.size());
        std::ranges::transform(sample.y, sample.features[0], errors.begin(),
                               [world](double y, double x) { return y - world->truth(x); });
        fitted.truthNll = analysis.family->negativeLogLikelihood(errors, world->scale);
        if (model.terms.degree > 0) {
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
                       analysis.scene.model.fixScale);
    Histogram histogram = histogramOf(sorted);
    return {std::move(sorted), std::move(histogram), std::move(frame), verdict};
}

} // namespace

std::optional<Point> Analysis::truthOnSurface() const {
    const World* world = truth();
    const Terms terms = scene.model.terms;
    if (world == nullptr || !surface || (terms.degree == 0 && world->slope != 0) ||
        (!terms.intercept && world->intercept != 0)) {
        return std::nullopt;
    }

    if (surface->plane.overScale()) {
        const bool sameScale = world->noise == scene.assumed();
        const Point place{terms.intercept ? world->intercept : world->slope, world->scale};
        return sameScale ? std::optional(place) : std::nullopt;
    }
    return terms.intercept ? Point{world->slope, world->truth(surface->plane.pivot)}
                           : Point{0, world->slope};
}

Analysis analyse(const Scene& scene, Needs needs, const Analysis* previous) {
    const bool sameFamily = previous != nullptr && previous->scene.assumed() == scene.assumed();
    Analysis analysis{scene, needs, sameFamily ? previous->family : scene.assumed().make()};
    addSample(analysis, previous);

    const FitOptions options = scene.model.fitOptions();
    if (sameFamily && previous->sample == analysis.sample &&
        previous->scene.model.fitOptions() == options) {
        analysis.fitted = previous->fitted;
        analysis.surface = previous->surface;
        analysis.check = previous->check;
    } else {
        analysis.fitted = shared(fitScene(analysis));
    }

    if (needs.surface && !analysis.surface && analysis.fit().nll) {
        analysis.surface =
            shared(computeSurface(*analysis.sample, *analysis.family, analysis.fit(), options));
    }
    if (needs.residuals && !analysis.check && analysis.fit().hasDensity()) {
        analysis.check = shared(checkResiduals(
            analysis, sameFamily && previous->check ? previous->check->frame : nullptr));
    }
    return analysis;
}

} // namespace lab
