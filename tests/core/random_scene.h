#pragma once

#include "core/error.h"
#include "core/scene/parameter.h"

#include <random>

namespace lab {

/// Sets one parameter to a value that its control could give.
inline void editAtRandom(Scene& scene, std::mt19937& engine) {
    const auto pick = [&](const auto& list) {
        return *(std::begin(list) + engine() % std::size(list));
    };
    const auto share = [&] { return static_cast<double>(engine() % 1001) / 1000; };
    const Parameter& each = parameters()[engine() % parameters().size()];
    Value value = each.get(scene);
    if (!each.appliesTo(scene) || (each.name == "dataset" && engine() % 2 == 0)) {
        return;
    }

    if (!each.choices.empty()) {
        value = pick(each.choices).name;
    } else if (std::holds_alternative<bool>(value)) {
        value = engine() % 2 == 0;
    } else if (std::holds_alternative<double>(value)) {
        const Range range = each.range(scene);
        const Interval span = range.slider.empty() || each.name == "n"
                                  ? Interval{range.allowed.low, range.allowed.low + 40}
                                  : range.slider;
        value = range.whole ? std::round(span.at(share())) : span.at(share());
    } else if (std::holds_alternative<std::string>(value)) {
        value = std::string(each.name.ends_with("formula")
                                ? pick(std::array{"r^4", "min(r²; 1)", "|r|+1", "exp(-r^2)"})
                                : pick(std::array{"l1,huber", "data", ""}));
    } else if (std::holds_alternative<Interval>(value)) {
        value = Interval{-share(), 1 + 9 * share()};
    } else {
        Numbers numbers{1, 2 + share(), 3 + share(), 5};
        numbers.resize(engine() % 5);
        value = numbers;
    }
    try {
        Scene edited = scene;
        assign(edited, each, value, each.name);
        scene = edited;
    } catch (const InputError&) {
        return;
    }
}

inline Scene randomScene(std::mt19937& engine) {
    Scene scene;
    for (std::size_t edits = engine() % 120; edits > 0; --edits) {
        editAtRandom(scene, engine);
    }
    return scene;
}

} // namespace lab
