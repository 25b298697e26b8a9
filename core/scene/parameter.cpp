#include "core/scene/parameter.h"

#include "core/data/cells.h"
#include "core/error.h"
#include "core/scene/describing.h"
#include "core/text.h"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

namespace lab {
namespace {

void checkNumber(double value, const Range& range, std::string_view subject) {
    if (!range.allowed.contains(value) || (range.whole && value != std::floor(value))) {
        throw InputError(
            fmt::format("{} is {}, but it must be a {}number from {:.10g} to {:.10g}{}.", subject,
                        value, range.whole ? "whole " : "", range.allowed.low, range.allowed.high,
                        range.percent ? " (0% to 100%)" : ""));
    }
}

Numbers readNumbers(std::string_view text, const Range& range, std::string_view subject) {
    Numbers numbers;
    while (!text.empty()) {
        const std::size_t comma = std::min(text.find(','), text.size());
        numbers.push_back(readNumber(text.substr(0, comma), range, subject));
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return numbers;
}

std::string choiceName(const Parameter& parameter, const std::string& given,
                       std::string_view subject) {
    const std::string wanted = lowerCase(given);
    std::vector<std::string> names;
    for (const Choice& choice : parameter.choices) {
        if (choice.name == wanted || (!choice.alias.empty() && choice.alias == wanted)) {
            return choice.name;
        }
        names.push_back(choice.name);
    }
    throw InputError(
        fmt::format("{} is “{}”, but it must be one of: {}.", subject, given, joined(names)));
}

} // namespace

double readNumber(std::string_view text, const Range& range, std::string_view subject) {
    const bool percent = range.percent && text.ends_with('%');
    const CellValue cell = readCell(text.substr(0, text.size() - (percent ? 1 : 0)));
    if (!cell.isNumber() || (cell.kind == CellValue::UnclearComma && !range.whole)) {
        throw InputError(
            fmt::format("{} is “{}”, but it must be a number such as 0.5 or 2000.", subject, text));
    }

    const double number = cell.kind == CellValue::UnclearComma ? std::round(1000 * cell.value)
                                                               : cell.value / (percent ? 100 : 1);
    checkNumber(number, range, subject);
    return number;
}

const std::vector<Parameter>& parameters() {
    static const std::vector<Parameter> all = [] {
        std::vector<Parameter> list;
        for (const auto group :
             {worldParameters, modelParameters, handParameters, repeatParameters, viewParameters}) {
            list.append_range(group() | std::views::as_rvalue);
        }
        return list;
    }();
    return all;
}

const Parameter& parameter(std::string_view name) {
    const auto found = std::ranges::find(parameters(), name, &Parameter::name);
    if (found == parameters().end()) {
        throw InputError(fmt::format("There is no setting called “{}”.", name));
    }
    return *found;
}

void assign(Scene& scene, const Parameter& parameter, const Value& value,
            std::string_view subject) {
    if (const auto* number = std::get_if<double>(&value)) {
        checkNumber(*number, parameter.range(scene), subject);
    } else if (const auto* span = std::get_if<Interval>(&value)) {
        checkNumber(span->low, parameter.range(scene), subject);
        checkNumber(span->high, parameter.range(scene), subject);
        if (span->width() < 1e-12) {
            throw InputError(fmt::format("{} is {}, but its low end must be below its high end.",
                                         subject, toText(value)));
        }
    } else if (const auto* list = std::get_if<Numbers>(&value)) {
        for (const double each : *list) {
            checkNumber(each, parameter.range(scene), subject);
        }
    }

    parameter.set(scene, parameter.choices.empty()
                             ? value
                             : choiceName(parameter, std::get<std::string>(value), subject));
    for (FamilyChoice* choice : {&scene.world.noise, &scene.model.loss,
                                 scene.display.pinned ? &*scene.display.pinned : nullptr}) {
        if (choice != nullptr && choice->kind->make == nullptr) {
            choice->typed = scene.typed;
        }
    }
}

void assignText(Scene& scene, const Parameter& parameter, std::string_view text,
                std::string_view subject) {
    text = trimmed(text);
    Value value = parameter.get(scene);

    if (std::holds_alternative<double>(value)) {
        value = readNumber(text, parameter.range(scene), subject);
    } else if (std::holds_alternative<Interval>(value)) {
        const Numbers ends = readNumbers(text, parameter.range(scene), subject);
        if (ends.size() != 2) {
            throw InputError(fmt::format("{} is “{}”, but it must be LOW,HIGH.", subject, text));
        }
        value = Interval{ends[0], ends[1]};
    } else if (std::holds_alternative<Numbers>(value)) {
        value = readNumbers(text, parameter.range(scene), subject);
    } else if (std::holds_alternative<bool>(value)) {
        if (text != "true" && text != "false") {
            throw InputError(
                fmt::format("{} is “{}”, but it must be true or false.", subject, text));
        }
        value = text == "true";
    } else {
        value = std::string(text);
    }
    assign(scene, parameter, value, subject);
}

std::string toText(const Value& value) {
    return std::visit(
        []<class Held>(const Held& held) -> std::string {
            if constexpr (std::is_same_v<Held, Interval>) {
                return toText(Numbers{held.low, held.high});
            } else if constexpr (std::is_same_v<Held, Numbers>) {
                const auto each =
                    held | std::views::transform(toText) | std::ranges::to<std::vector>();
                return joined(each, ",");
            } else if constexpr (std::is_same_v<Held, double>) {
                return fmt::format("{}", held + 0.0); // The sum turns −0 into 0.
            } else {
                return fmt::format("{}", held);
            }
        },
        value);
}

void applySettings(Scene& scene, const Settings& settings) {
    for (const auto& [name, text] : settings) {
        assignText(scene, parameter(name), text, name);
    }
}

Settings settingsBetween(Scene from, const Scene& to) {
    Settings settings;
    for (const Parameter& each : parameters()) {
        if (!each.derived && each.appliesTo(to) && !each.holds(from, each.get(to))) {
            assign(from, each, each.get(to), each.name);
            settings.emplace_back(each.name, toText(each.get(to)));
        }
    }
    return settings;
}

} // namespace lab
