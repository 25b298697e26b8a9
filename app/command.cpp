#include "app/command.h"

#include "core/error.h"
#include "core/scene/parameter.h"

#include <cstdio>
#include <system_error>

namespace lab {

double Arguments::number(const std::string& name, double otherwise, const Range& range) const {
    return has(name) ? readNumber(text(name), range, "--" + name) : otherwise;
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw InputError("Cannot write the output: " + std::generic_category().message(errno) +
                         ".");
    }
}

void report(std::string_view message) {
    std::fputs(("likelihood-lab: " + std::string(message) + "\n").c_str(), stderr);
}

} // namespace lab
