#include "core/scene/scene_file.h"

#include "core/data/dataset.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/scene/parameter.h"
#include "core/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <ranges>

namespace lab {
namespace {

using Json = nlohmann::json;

constexpr int format = 1;

std::string quote(const std::string& text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string toJson(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return quote(*text);
    }
    const bool isList =
        std::holds_alternative<Interval>(value) || std::holds_alternative<Numbers>(value);
    return isList ? "[" + toText(value) + "]" : toText(value);
}

std::string sceneWith(const std::string& members) {
    return fmt::format("{{\n  \"application\": \"Likelihood Lab\",\n  \"format\": {},\n  {}\n}}\n",
                       format, members);
}

std::string settingsOf(const Scene& scene) {
    std::vector<std::string> lines;
    for (const Parameter& each : parameters()) {
        if (!each.derived && each.appliesTo(scene)) {
            lines.push_back(fmt::format("    \"{}\": {}", each.name, toJson(each.get(scene))));
        }
    }
    return "\"settings\": {\n" + joined(lines, ",\n") + "\n  }";
}

/// Reads JSON, and turns the library's complaints into the user's.
template <class Read>
auto parsed(std::string_view text, const Read& read) {
    // Deep nesting would take many times the file's size in memory.
    if (std::ranges::count(text, '[') + std::ranges::count(text, '{') > 100'000) {
        throw InputError("It is damaged: it holds too many brackets.");
    }
    try {
        return read(Json::parse(text));
    } catch (const Json::parse_error& error) {
        throw InputError(
            fmt::format("It is damaged or is no scene: its JSON breaks at byte {}.", error.byte));
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw InputError(fmt::format("It is damaged: {}.", cause.substr(cause.find(' ') + 1, 100)));
    }
}

Numbers numbersOf(const Json& list) {
    Numbers numbers;
    for (const Json& each : list.get_ref<const Json::array_t&>()) {
        numbers.push_back(each.get<double>());
    }
    return numbers;
}

Value valueLike(const Value& model, const Json& given, const std::string& name) try {
    if (std::holds_alternative<bool>(model)) {
        return given.get<bool>();
    }
    if (std::holds_alternative<double>(model)) {
        return given.get<double>();
    }
    if (std::holds_alternative<std::string>(model)) {
        return given.get<std::string>();
    }
    Numbers numbers = numbersOf(given);
    if (std::holds_alternative<Numbers>(model)) {
        return numbers;
    }
    if (numbers.size() != 2) {
        throw InputError(fmt::format("Its setting “{}” must be two numbers.", name));
    }
    return Interval{numbers[0], numbers[1]};
} catch (const Json::exception&) {

    throw InputError(fmt::format("Its setting “{}” has the wrong kind of value.", name));
}

std::shared_ptr<const Dataset> datasetOf(const Json& json) {
    Dataset dataset;
    dataset.title = json.at("title").get<std::string>();
    dataset.rowsLeftOut = json.at("rows_left_out").get<std::size_t>();
    Sample& sample = dataset.sample;
    sample.featureNames.clear();
    const auto valuesOf = [&](const Json& column) {
        Column values = numbersOf(column.at("values"));
        if (values.empty() || values.size() > limits::points ||
            (!sample.y.empty() && values.size() != sample.size()) ||
            std::ranges::any_of(values,
                                [](double value) { return std::abs(value) > limits::magnitude; })) {
            throw InputError("It is damaged: a column of its data is empty, past a limit, or of "
                             "another length than the rest.");
        }
        return values;
    };
    sample.responseName = json.at("y").at("name").get<std::string>();
    sample.y = valuesOf(json.at("y"));
    for (const Json& column : json.at("x")) {
        sample.featureNames.push_back(column.at("name").get<std::string>());
        sample.features.push_back(valuesOf(column));
    }
    if (sample.features.size() > limits::features) {
        throw InputError(fmt::format("Its data have more than {} features.", limits::features));
    }
    return std::make_shared<const Dataset>(std::move(dataset));
}

void checkFormat(const Json& json) {
    if (!json.is_object() || !json.contains("application") ||
        json["application"] != "Likelihood Lab") {
        throw InputError("It is not a Likelihood Lab scene.");
    }
    if (const auto version = json.at("format").get<double>(); version != format) {
        throw InputError(fmt::format("It has format {}, and this version reads format {}.{}",
                                     version, format,
                                     version > format ? " It needs a newer Likelihood Lab." : ""));
    }
    if (json.contains("withheld")) {
        throw InputError("It was made from imported data, and exported without them.");
    }
}

} // namespace

std::string writeData(const Dataset& dataset) {
    const auto column = [](const std::string& name, const Column& values) {
        return fmt::format(R"({{"name": {}, "values": [{}]}})", quote(name),
                           fmt::join(values, ","));
    };
    const Sample& sample = dataset.sample;
    const auto features = std::views::zip_transform(column, sample.featureNames, sample.features) |
                          std::ranges::to<std::vector>();
    return fmt::format(R"({{"title": {}, "rows_left_out": {}, "x": [{}], "y": {}}})",
                       quote(dataset.title), dataset.rowsLeftOut, joined(features),
                       column(sample.responseName, sample.y));
}

std::shared_ptr<const Dataset> readData(std::string_view text) {
    return parsed(text, datasetOf);
}

std::string writeScene(const Scene& scene) {
    std::string text =
        sceneWith(settingsOf(scene) +
                  (scene.hasImportedData() ? ",\n  \"data\": " + writeData(*scene.data) : ""));
    if (text.size() > limits::fileBytes) {
        throw InputError("With these data a scene would be past the limit of 500 MB.");
    }
    return text;
}

std::string writeSettings(const Scene& scene) {
    return sceneWith(settingsOf(scene));
}

std::string writeWithheld() {
    return sceneWith("\"withheld\": true");
}

Scene readScene(std::string_view text, const std::shared_ptr<const Dataset>& data) {
    return parsed(text, [&](const Json& json) {
        checkFormat(json);
        Scene scene;
        scene.useData(json.contains("data") ? datasetOf(json["data"]) : data);

        const auto& settings = json.at("settings").get_ref<const Json::object_t&>();
        for (const auto& [name, value] : settings) {
            parameter(name);
        }
        for (const Parameter& each : parameters()) {
            if (settings.contains(each.name)) {
                if (const Value value =
                        valueLike(each.get(scene), settings.at(each.name), each.name);
                    !each.holds(scene, value)) {
                    assign(scene, each, value, "Its setting " + each.name);
                }
            }
        }
        return scene;
    });
}

} // namespace lab
