#pragma once

#include "core/error.h"
#include "core/scene/parameter.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>

namespace lab {

/// Short ways to describe a parameter, for the files that list them.

std::vector<Parameter> worldParameters();
std::vector<Parameter> modelParameters();
std::vector<Parameter> handParameters();
std::vector<Parameter> repeatParameters();
std::vector<Parameter> viewParameters();

inline constexpr Range scaleRange{{1e-12, 1e12}, {0.1, 10}, true};
inline constexpr Interval anySize{-1e15, 1e15};

inline Range wholeNumbers(double low, double high) {
    return {.allowed = {low, high}, .slider = {low, high}, .whole = true};
}

template <class Result>
Parameter::OfScene<Result> always(const Result& result) {
    return [result](const Scene&) { return result; };
}

/// A parameter that is one field of the scene. `field` returns a reference to it.
template <class Field>
Parameter plain(std::string name, const std::string& label, std::string help, Field field,
                Range range = {}) {
    using Stored = std::remove_reference_t<decltype(field(std::declval<Scene&>()))>;
    using Held = std::conditional_t<std::is_arithmetic_v<Stored> && !std::is_same_v<Stored, bool>,
                                    double, Stored>;
    return {std::move(name),
            always(label),
            std::move(help),
            [field](const Scene& scene) { return Value(static_cast<Held>(field(scene))); },
            [field](Scene& scene, const Value& value) {
                field(scene) = static_cast<Stored>(std::get<Held>(value));
            },
            always(range)};
}

#define FIELD(path) [](auto& scene) -> auto& { return scene.path; }

/// A field of an enumeration, whose values are in the order of the choices.
template <class Field>
Parameter oneOf(const std::string& name, const std::string& label, const std::string& help,
                Field field, const std::vector<Choice>& choices) {
    using Stored = std::remove_reference_t<decltype(field(std::declval<Scene&>()))>;
    return {.name = std::move(name),
            .label = always(label),
            .help = std::move(help),
            .get =
                [=](const Scene& scene) {
                    return choices.at(static_cast<std::size_t>(field(scene))).name;
                },
            .set =
                [=](Scene& scene, const Value& value) {
                    const auto chosen =
                        std::ranges::find(choices, std::get<std::string>(value), &Choice::name);
                    field(scene) = static_cast<Stored>(chosen - choices.begin());
                },
            .choices = choices};
}

/// Numbers in groups as `form` names them, such as "X,Y". No numbers at all is the default.
Parameter listOf(const std::string& name, const std::string& form, const std::string& help,
                 const Parameter::OfScene<Numbers>& get,
                 const std::function<void(Scene&, const Numbers&)>& set);

Parameter only(Parameter::OfScene<bool> condition, Parameter parameter);

bool isSimulated(const Scene& scene);

/// Throws InputError if the family has no shape.
const Shape& shapeOf(const FamilyChoice& choice, std::string_view flag);

/// Keeps the shape if the family stays the same.
void choose(FamilyChoice& choice, const Value& name);

std::vector<Choice> lossChoices();

/// Losses as text, with commas between. Throws InputError.
std::vector<const FamilyKind*> kindsNamed(std::string_view names, std::string_view flag);
std::string namesOf(const std::vector<const FamilyKind*>& kinds);

} // namespace lab
