#include "core/experiments/experiments.h"

#include "core/analysis/analysis.h"

namespace lab {
namespace {

/// The scene without what no experiment depends on.
Scene essenceOf(const Scene& scene) {
    Scene essence = scene;
    essence.optimiser = {};
    essence.repetition = {};
    essence.display = {};
    essence.viewpoint = {};
    return essence;
}

/// A world's fresh samples depend neither on the one in view nor on the model's loss.
Scene sourceEssenceOf(const Scene& scene) {
    Scene essence = essenceOf(scene);
    if (!scene.data) {
        essence.world.sample = 1;
        essence.edits = {};
        essence.model.matchNoise = true;
        essence.model.loss = {};
    }
    return essence;
}

Scene mapEssenceOf(const Scene& scene) {
    Scene essence = sourceEssenceOf(scene);
    essence.world.noise = {};
    essence.repetition.mapSamples = scene.repetition.mapSamples;
    return essence;
}

Experiments stillValid(const Analysis& analysis, const Analysis& previous) {
    const auto same = [&](const auto& essence) {
        return essence(analysis.scene) == essence(previous.scene);
    };
    const Experiments& before = previous.experiments;
    return {same(sourceEssenceOf) && same(std::mem_fn(&Scene::compared)) ? before.repeats : nullptr,
            same(mapEssenceOf) ? before.efficiency : nullptr,
            same(essenceOf) ? before.littleData : nullptr,
            analysis.sample == previous.sample &&
                    analysis.scene.model.terms == previous.scene.model.terms
                ? before.ranking
                : nullptr};
}

} // namespace

Experiments runExperiments(const Analysis& analysis, const Analysis* previous, Pace pace) {
    const Scene& scene = analysis.scene;
    Experiments all = previous != nullptr ? stillValid(analysis, *previous) : Experiments{};
    const auto run = [&]<class Kind>(std::shared_ptr<const Kind>& held, const Kind& fresh,
                                     std::size_t wanted, const auto& done, const auto& step) {
        if (!held || (done(*held) != wanted && !scene.viewpoint.stopped)) {
            Kind next = held ? *held : fresh;
            step(next);
            held = std::make_shared<const Kind>(std::move(next));
        }
        all.wanted += wanted;
        all.done += std::min(wanted, done(*held));
    };

    const Needs needs = analysis.needs;
    std::optional<Source> source;
    if (needs.has(Part::Repeats) || needs.has(Part::Efficiency) || needs.has(Part::LittleData)) {
        source = sourceOf(analysis);
    }

    if (needs.has(Part::Repeats) && source) {
        const std::size_t samples = scene.viewpoint.samples;
        run(
            all.repeats, Repeats{*source}, samples + std::min(samples, Repeats::drawnCurves),
            [](const Repeats& each) { return each.rows.size() + each.curves.size(); },
            [&](Repeats& each) { advance(each, scene, pace); });
    }
    if (needs.has(Part::Efficiency) && source && !(scene.data && analysis.labels())) {
        Efficiency fresh{*source};
        fresh.source.world.noise = {};
        run(
            all.efficiency, fresh, scene.repetition.mapSamples * Efficiency::families,
            [](const Efficiency& each) { return each.errors.size(); },
            [&](Efficiency& each) { advance(each, scene, pace); });
    }
    if (needs.has(Part::LittleData)) {
        const auto degrees = static_cast<std::size_t>(degreesTried(analysis).width()) + 1;
        run(all.littleData, LittleData{source}, degrees + (source ? LittleData::samples : 0),
            std::mem_fn(&LittleData::done),
            [&](LittleData& each) { advance(each, analysis, pace); });
    }
    if (needs.has(Part::Ranking) && !analysis.labels()) {
        run(all.ranking, Ranking{}, familyKinds().size(), std::mem_fn(&Ranking::size),
            [&](Ranking& each) {
                each.extend(familyKinds().size(), pace, [&](std::size_t k) {
                    return fit(*analysis.sample, *FamilyChoice::standard(familyKinds()[k]).make(),
                               {scene.model.terms})
                        .aic;
                });
            });
    }
    return all;
}

} // namespace lab
