#pragma once

#include "core/scene/scene.h"

#include <QString>

#include <functional>
#include <map>
#include <stdexcept>

namespace lab {

struct ExportOptions;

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

    bool isOn(const std::string& name) const { return text(name) == "true"; }

    QString path(const std::string& name) const { return QString::fromStdString(text(name)); }

    /// Throws InputError if it is not a number in the range.
    double number(const std::string& name, double otherwise, const Range& range) const;
};

struct Command {
    std::string name;
    std::string help;
    std::vector<Option> options;
    std::function<int(const Scene&, const Arguments&)> run; ///< Returns the exit status.
    bool takesScene = true; ///< And so the scene options, besides its own.
};

Command windowCommand();
Command simulateCommand();
Command fitCommand();
Command surfaceCommand();
Command renderCommand();
Command densityCommand();
Command repeatCommand();
Command exportCommand();
Command sweepCommand();
Command lessonsCommand();
Command slidesCommand();

std::vector<Option> sceneOptions();
Scene sceneFrom(const Arguments& arguments);

/// For the commands that draw.
std::vector<Option> withPictureOptions(std::vector<Option> own);
ExportOptions pictureFrom(const Arguments& arguments, const std::string& usualSize);

/// Writes to standard output. Throws InputError if that fails.
void print(std::string_view text);

/// To the file that --output names, or else to standard output.
void deliver(const Arguments& arguments, const std::function<std::string()>& nextPiece);

/// Shows how far a long job is, from 0 to 1, if standard error is a terminal.
void showProgress(double share);

/// Writes a line to standard error.
void report(std::string_view message);

} // namespace lab
