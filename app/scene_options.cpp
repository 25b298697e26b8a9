#include "app/command.h"
#include "core/data/dataset.h"
#include "core/error.h"
#include "core/scene/parameter.h"
#include "core/text.h"
#include "ui/state/files.h"

#include <QFileInfo>
#include <QStringList>

#include <fmt/core.h>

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
    const QString path = QString::fromStdString(arguments.text("data"));
    const Table table = readTableFile(path);

    // A name may itself hold a comma.
    ColumnChoice choice{.y = arguments.text("y"), .needsX = needsX};
    const std::string x = arguments.text("x");
    if (std::ranges::count(table.columns, x, &TableColumn::name) > 0) {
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
    std::vector<Option> options;
    std::ranges::transform(parameters(), std::back_inserter(options), optionFor);
    options.insert(
        options.end(),
        {{"--data", "FILE", "Use the data in a CSV file in place of simulating."},
         {"--x", "A,B",
          "The file's x columns, by name or by number from 1. Default: its first numeric column."},
         {"--y", "C", "The file's y column. Default: its last numeric column."}});
    return options;
}

Scene sceneFrom(const Arguments& arguments) {
    Scene scene;
    for (const Parameter& parameter : parameters()) {
        if (arguments.has(parameter.name)) {
            assignText(scene, parameter, arguments.text(parameter.name), "--" + parameter.name);
        }
    }

    if (arguments.has("data")) {
        scene.data = loadData(arguments, scene.model.terms.degree > 0);
    } else if (arguments.has("x") || arguments.has("y")) {
        throw UsageError("--x and --y choose columns of a file, so they need --data.");
    }

    for (const Parameter& parameter : parameters()) {
        if (scene.data && arguments.has(parameter.name) && !parameter.appliesTo(scene)) {
            throw UsageError(fmt::format("--{} describes simulated data, so it has no effect with "
                                         "--data. To assume a noise, use --loss.",
                                         parameter.name));
        }
    }
    return scene;
}

} // namespace lab
