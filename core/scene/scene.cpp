#include "core/scene/scene.h"

#include "core/data/dataset.h"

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
        if (std::ranges::count(kinds, assumed().kind) == 0) {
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

} // namespace lab
