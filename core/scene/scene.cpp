#include "core/scene/scene.h"

#include "core/data/dataset.h"
#include "core/numeric/order.h"

#include <algorithm>

namespace lab {

std::size_t Scene::features() const {
    return data ? data->sample.features.size() : 1;
}

std::size_t Scene::rows() const {
    if (!data) {
        return world.n;
    }
    return data->sample.size() -
           static_cast<std::size_t>(holdOut * static_cast<double>(data->sample.size()));
}

std::vector<FamilyChoice> Scene::compared() const {
    std::vector<const FamilyKind*> kinds = repetition.losses;
    const auto isUnfit = [this](const FamilyKind* kind) {
        return kind->labels != assumed().kind->labels;
    };
    std::erase_if(kinds, isUnfit);
    if (kinds.empty()) {
        kinds = {findFamilyKind("l2"), findFamilyKind("l1")};
        std::erase_if(kinds, isUnfit);
        if (!std::ranges::contains(kinds, assumed().kind)) {
            kinds.push_back(assumed().kind);
        }
    }

    std::vector<FamilyChoice> choices;
    for (const FamilyKind* kind : kinds) {
        FamilyChoice choice =
            kind == world.noise.kind ? world.noise : FamilyChoice::standard(*kind);
        choice.typed = kind->make == nullptr ? std::optional(typed) : std::nullopt;
        choices.push_back(kind == assumed().kind ? assumed() : choice);
    }
    return choices;
}

bool Scene::hasImportedData() const {
    return data && data->bundled.empty();
}

void Scene::useData(std::shared_ptr<const Dataset> dataset) {
    const FamilyChoice loss = assumed();
    data = std::move(dataset);
    holdOut = 0;
    edits = {};
    world.sample = 1;
    optimiser.start.reset();
    display.guess.reset();
    display.mystery = Mystery::Off;
    display.axes = {};
    viewpoint.zooms.clear();
    viewpoint.point.reset();

    model = {.matchNoise = !data, .loss = {}, .terms = model.terms};
    if (data) {
        model.loss = loss.kind->labels && !hasLabels(data->sample) ? FamilyChoice{} : loss;
        model.terms.degree = features() == 0 ? 0 : model.terms.degree;

        // Should σ be fixed later, it starts in the data's own units.
        const Sample some = data->sample.subset(spreadRows(data->sample.size(), 1000));
        const double spread = fit(some, *FamilyChoice{}.make()).scale.value_or(0);
        model.fixedScale = spread > 0 ? Interval{1e-12, 1e12}.clamp(roundStep(spread)) : 1;
    }
}

} // namespace lab
