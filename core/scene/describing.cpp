#include "core/scene/describing.h"

#include "core/limits.h"

#include <algorithm>
#include <ranges>

namespace lab {

Parameter listOf(const std::string& name, const std::string& form, const std::string& help,
                 const Parameter::OfScene<Numbers>& get,
                 const std::function<void(Scene&, const Numbers&)>& set) {
    const bool repeats = form.ends_with("…");
    const std::size_t group = std::ranges::count(form, ',') + (repeats ? 0 : 1);
    const auto checked = [=](Scene& scene, const Value& value) {
        const auto& numbers = std::get<Numbers>(value);
        if (numbers.size() % group != 0 || (!repeats && numbers.size() > group)) {
            throw InputError(fmt::format("--{} has {}, but it must be {}.", name,
                                         countOf(numbers.size(), "number"), form));
        }
        set(scene, numbers);
    };
    return {name, always(name), fmt::format("{} As {}", help, form + (repeats ? "" : ".")),
            get,  checked,      always(Range{{-limits::magnitude, limits::magnitude}, {}})};
}

Parameter only(Parameter::OfScene<bool> condition, Parameter parameter) {
    parameter.applies = std::move(condition);
    return parameter;
}

bool isSimulated(const Scene& scene) {
    return scene.data == nullptr;
}

const Shape& shapeOf(const FamilyChoice& choice, std::string_view flag) {
    if (!choice.kind->shape) {
        throw InputError(fmt::format("{} does not apply: {} noise and its {} loss have no shape.",
                                     flag, choice.kind->noiseTitle, choice.kind->lossTitle));
    }
    return *choice.kind->shape;
}

void choose(FamilyChoice& choice, const Value& name) {
    const FamilyKind* kind = findFamilyKind(std::get<std::string>(name));
    if (kind != nullptr && kind != choice.kind) {
        choice = FamilyChoice::standard(*kind);
    }
}

std::vector<Choice> lossChoices() {
    std::vector<Choice> choices;
    for (const FamilyKind* kind : everyKind()) {
        const std::string pair = kind->lossTitle + " ↔ " + kind->noiseTitle;
        choices.push_back(
            {kind->loss, kind->lossTitle == kind->noiseTitle ? capitalised(kind->lossTitle) : pair,
             kind->noise});
    }
    return choices;
}

std::vector<const FamilyKind*> kindsNamed(std::string_view names, std::string_view flag) {
    std::vector<const FamilyKind*> kinds;
    while (!names.empty()) {
        const std::size_t comma = std::min(names.find(','), names.size());
        const std::string name = lowerCase(trimmed(names.substr(0, comma)));
        const FamilyKind* kind = findFamilyKind(name);
        if (name.empty() || kind == nullptr) {
            throw InputError(fmt::format("{} names “{}”, but the losses are: {}.", flag, name,
                                         namesOf(everyKind())));
        }
        if (!std::ranges::contains(kinds, kind)) {
            kinds.push_back(kind);
        }
        names.remove_prefix(std::min(comma + 1, names.size()));
    }
    return kinds;
}

std::string namesOf(const std::vector<const FamilyKind*>& kinds) {
    const auto names =
        kinds | std::views::transform(&FamilyKind::loss) | std::ranges::to<std::vector>();
    return joined(names, ",");
}

} // namespace lab
