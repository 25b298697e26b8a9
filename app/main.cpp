#include "app/command.h"

#include <CLI/CLI.hpp>

namespace {

using namespace lab;

void addOptions(CLI::App& parser, const std::vector<Option>& options, const std::string& group,
                Arguments& arguments) {
    for (const Option& option : options) {
        const std::size_t dashes = option.names.rfind("--");
        const std::string name = option.names.substr(dashes == std::string::npos ? 0 : dashes + 2);
        const auto keep = [&arguments, name](const std::string& text) {
            arguments.given[name] = text;
        };

        CLI::Option* added =
            option.value.empty()
                ? parser.add_flag_function(
                      option.names,
                      [keep](std::int64_t count) { keep(count > 0 ? "true" : "false"); },
                      option.help)
                : parser.add_option_function<std::string>(option.names, keep, option.help)
                      ->type_name(option.value);
        added->group(group)->required(option.required);
    }
}

int run(int argc, char** argv) {
    const Command window = windowCommand();
    const std::vector<Command> commands{
        simulateCommand(), fitCommand(),    surfaceCommand(), renderCommand(),  densityCommand(),
        repeatCommand(),   exportCommand(), sweepCommand(),   lessonsCommand(), slidesCommand()};

    CLI::App parser(window.help, "likelihood-lab");
    parser.set_version_flag("--version", "Likelihood Lab " LAB_VERSION);
    parser.require_subcommand(0, 1);

    Arguments arguments;
    const std::vector<Option> shared = sceneOptions();
    addOptions(parser, window.options, "Options", arguments);
    addOptions(parser, shared, "Scene", arguments);
    for (const Command& command : commands) {
        CLI::App& sub = *parser.add_subcommand(command.name, command.help);
        addOptions(sub, command.options, "Options", arguments);
        addOptions(sub, command.takesScene ? shared : std::vector<Option>(), "Scene", arguments);
    }

    try {
        parser.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& error) {
        throw UsageError(std::string(error.what()) + ". See --help for the commands and options.");
    }

    const auto chosen = std::ranges::find_if(
        commands, [&](const Command& command) { return parser.got_subcommand(command.name); });
    return (chosen == commands.end() ? window : *chosen).run(sceneFrom(arguments), arguments);
}

} // namespace

int main(int argc, char** argv) {
    try {
        const int status = run(argc, argv);
        showProgress(1);
        return status;
    } catch (const UsageError& error) {
        report(error.what());
        return 2;
    } catch (const std::bad_alloc&) {
        report("There is not enough memory for this job.");
    } catch (const std::exception& error) {
        report(error.what());
    }
    return 1;
}
