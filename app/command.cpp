#include "app/command.h"

#include "core/error.h"
#include "core/scene/parameter.h"
#include "ui/state/files.h"

#include <fmt/core.h>

#include <cstdio>
#include <system_error>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lab {

double Arguments::number(const std::string& name, double otherwise, const Range& range) const {
    return has(name) ? readNumber(text(name), range, "--" + name) : otherwise;
}

void print(std::string_view text) {
    showProgress(1);
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw InputError("Cannot write the output: " + std::generic_category().message(errno) +
                         ".");
    }
}

void report(std::string_view message) {
    showProgress(1);
    std::fputs(("likelihood-lab: " + std::string(message) + "\n").c_str(), stderr);
}

void deliver(const Arguments& arguments, const std::function<std::string()>& nextPiece) {
    if (arguments.has("output")) {
        writePieces(arguments.path("output"), nextPiece);
        return;
    }
    for (std::string piece = nextPiece(); !piece.empty(); piece = nextPiece()) {
        print(piece);
    }
}

void showProgress(double share) {
    // The cursor goes back to the start of the line, so whatever is written next replaces this.
    static const bool onTerminal = isatty(fileno(stderr)) != 0;
    if (onTerminal) {
        std::fputs(share < 1 ? fmt::format("{:3.0f}% (Ctrl+C cancels)\r", 100 * share).c_str()
                             : "\033[K",
                   stderr);
    }
}

} // namespace lab
