#pragma once

#include "core/scene/scene.h"

#include <functional>
#include <variant>

namespace lab {

using Numbers = std::vector<double>;

/// A switch, a number, a choice by name, a span, or a list.
using Value = std::variant<bool, double, std::string, Interval, Numbers>;

struct Choice {
    std::string name;
    std::string title;
    std::string alias{}; ///< Another name that is accepted.
};

/// One setting of a scene, described once. Its control, its flag and its validation come from
/// this, and its default is its value in `Scene{}`.
struct Parameter {
    template <class Result>
    using OfScene = std::function<Result(const Scene&)>;

    std::string name; ///< The flag, without its dashes.
    OfScene<std::string> label;
    std::string help;
    OfScene<Value> get;
    std::function<void(Scene&, const Value&)> set; ///< Takes a valid value; see `assign`.
    OfScene<Range> range{};                        ///< For numbers and spans.
    std::vector<Choice> choices{};
    OfScene<bool> applies{}; ///< Whether it has any effect on this scene; unset means always.
    bool derived = false;    ///< Another way to set what other parameters already hold.

    bool appliesTo(const Scene& scene) const { return !applies || applies(scene); }

    /// Whether setting it to the value would be no change.
    bool holds(const Scene& scene, const Value& value) const {
        return appliesTo(scene) && get(scene) == value;
    }
};

/// In an order in which they can be applied: a family comes before its shape.
const std::vector<Parameter>& parameters();

const Parameter& parameter(std::string_view name);

/// Validates and sets. The InputError calls the parameter `subject`.
void assign(Scene& scene, const Parameter& parameter, const Value& value, std::string_view subject);

/// The same from typed text.
void assignText(Scene& scene, const Parameter& parameter, std::string_view text,
                std::string_view subject);

/// A typed number in the range. It takes 0,5 and 10% too, and 1,000 where it must be whole.
double readNumber(std::string_view text, const Range& range, std::string_view subject);

/// Text that `assignText` reads back exactly.
std::string toText(const Value& value);

/// Parameters by name, with their values as text.
using Settings = std::vector<std::pair<std::string, std::string>>;

/// In the order given. Throws InputError.
void applySettings(Scene& scene, const Settings& settings);

/// The few settings that turn one scene into another with the same imported data.
Settings settingsBetween(Scene from, const Scene& to);

} // namespace lab
