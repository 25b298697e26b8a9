#pragma once

#include "core/scene/scene.h"

#include <functional>
#include <map>
#include <stdexcept>

namespace lab {

/// A mistake in the command line itself: exit status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Option {
    std::string names; ///< "-o,--output", or a bare word for a positional argument.
    std::string value; ///< What the help calls its value; empty for a switch.
    std::string help;
    bool required = false;
};

/// The options that were given, by long name without the dashes. A switch holds "true".
struct Arguments {
    std::map<std::string, std::string> given;

    bool has(const std::string& name) const { return given.contains(name); }

    std::string text(const std::string& name, const std::string& otherwise = "") const {
        return has(name) ? given.at(name) : otherwise;
    }

    /// Throws InputError if it is not a number in the range.
    double number(const std::string& name, double otherwise, const Range& range) const;
};

/// Every command takes the scene options besides its own.
struct Command {
    std::string name;
    std::string help;
    std::vector<Option> options;
    std::function<int(const Scene&, const Arguments&)> run; ///< Returns the exit status.
};

Command windowCommand();
Command simulateCommand();
Command fitCommand();
Command surfaceCommand();
Command renderCommand();
Command densityCommand();
Command repeatCommand();

std::vector<Option> sceneOptions();
Scene sceneFrom(const Arguments& arguments);

/// Writes to standard output. Throws InputError if that fails.
void print(std::string_view text);

/// Writes a line to standard error.
void report(std::string_view message);

} // namespace lab
