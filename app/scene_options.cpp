#include "app/command.h"
#include "core/data/dataset.h"
#include "core/error.h"
#include "core/scene/parameter.h"
#include "core/scene/scene_file.h"
#include "core/text.h"
#include "ui/state/files.h"

#include <QFileInfo>
#include <QStringList>
#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace lab {
namespace {

Option optionFor(const Parameter& parameter) {
    const Scene defaults;
    const Value value = parameter.get(defaults);
    Option option{"--" + parameter.name, "NUMBER", parameter.help};

    if (std::holds_alternative<bool>(value)) {
        option.value.clear();
        option.help += std::get<bool>(value) ? " On, unless given as =false." : "";
        return option;
    }
    if (std::holds_alternative<Numbers>(value)) {
        option.value = "LIST";
    }
    if (std::holds_alternative<Interval>(value)) {
        option.value = "LOW,HIGH";
    }
    if (std::holds_alternative<std::string>(value)) {
        option.value = parameter.choices.empty() ? "TEXT" : "NAME";
    }

    std::vector<std::string> names;
    for (const Choice& choice : parameter.choices) {
        names.push_back(choice.name);
    }
    if (!names.empty()) {
        option.help += " One of: " + joined(names) + ".";
    } else if (parameter.appliesTo(defaults) && !toText(value).empty()) {
        option.help += " Default: " + toText(value) + ".";
    }
    return option;
}

std::shared_ptr<const Dataset> loadData(const Arguments& arguments, bool needsX) {
    const QString path = arguments.path("data");
    const Table table = readTableFile(path);

    // A name may itself hold a comma.
    ColumnChoice choice{.y = arguments.text("y"), .needsX = needsX};
    const std::string x = arguments.text("x");
    if (std::ranges::contains(table.columns, x, &TableColumn::name)) {
        choice.x = {x};
    } else {
        for (const QString& name : QString::fromStdString(x).split(',', Qt::SkipEmptyParts)) {
            choice.x.push_back(name.toStdString());
        }
    }

    try {
        Dataset dataset = chooseColumns(table, choice);
        dataset.title = QFileInfo(path).fileName().toStdString();
        return std::make_shared<const Dataset>(std::move(dataset));
    } catch (const InputError& error) {
        throw InputError(fmt::format("In “{}”: {}", path.toStdString(), error.what()));
    }
}

} // namespace

std::vector<Option> sceneOptions() {
    auto options = parameters() | std::views::transform(optionFor) | std::ranges::to<std::vector>();
    options.insert(
        options.end(),
        {{"--data", "FILE", "Use the data in a CSV file in place of simulating."},
         {"--x", "A,B",
          "The file's x columns, by name or by number from 1. Default: its first numeric column."},
         {"--y", "C", "The file's y column. Default: its last numeric column."},
         {"--scene", "FILE",
          "Start from a scene or an exported figure; other options override it."},
         {"--save-scene", "FILE", "Write the scene to a file."}});
    return options;
}

Scene sceneFrom(const Arguments& arguments) {
    Scene scene = arguments.has("scene") ? readSceneFile(arguments.path("scene")) : Scene{};
    if (arguments.has("data")) {
        const double degree =
            arguments.number("degree", scene.model.terms.degree, parameter("degree").range(scene));
        scene.useData(loadData(arguments, degree > 0));
    } else if (arguments.has("x") || arguments.has("y")) {
        throw UsageError("--x and --y choose columns of a file, so they need --data.");
    }

    for (const Parameter& parameter : parameters()) {
        if (!arguments.has(parameter.name)) {
            continue;
        }
        if (parameter.name == "dataset" && arguments.has("data")) {
            throw UsageError("Give --data or --dataset, not both.");
        }
        assignText(scene, parameter, arguments.text(parameter.name), "--" + parameter.name);
        if (scene.data && !parameter.appliesTo(scene)) {
            throw UsageError(fmt::format("--{} has no effect on these data, which are not "
                                         "simulated. To assume a noise, use --loss.",
                                         parameter.name));
        }
    }
    if (scene.holdOut > 0 && !scene.data) {
        throw UsageError(
            "--hold-out keeps back rows of real data, so it needs --data or --dataset.");
    }
    if (arguments.has("save-scene")) {
        writeFile(arguments.path("save-scene"), QByteArray::fromStdString(writeScene(scene)));
    }
    return scene;
}

} // namespace lab
