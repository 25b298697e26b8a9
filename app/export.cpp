#include "app/command.h"
#include "core/error.h"
#include "core/sharing/csv.h"
#include "core/sharing/scripts.h"
#include "core/text.h"

#include <utility>

namespace lab {
namespace {

int run(const Scene& scene, const Arguments& arguments) {
    const std::string format = lowerCase(arguments.text("format"));
    if (format == "csv") {
        deliver(arguments, csvWithFit(analyse(scene, {})));
    } else if (format == "r" || format == "python") {
        deliver(arguments, [script = scriptFor(scene, format == "r" ? Language::R
                                                                    : Language::Python)]() mutable {
            return std::exchange(script, {});
        });
    } else {
        throw InputError("export writes one of: csv, r, python.");
    }
    return 0;
}

} // namespace

Command exportCommand() {
    return {"export",
            "Write the data with the fit as CSV, or a script that reproduces the fit.",
            {{"format", "FORMAT", "One of: csv, r, python.", true},
             {"-o,--output", "FILE", "Write to a file in place of standard output."}},
            run};
}

} // namespace lab
