#include "app/command.h"
#include "core/analysis/analysis.h"
#include "core/sharing/csv.h"

namespace lab {
namespace {

int run(const Scene& scene, const Arguments& arguments) {
    if (scene.data) {
        throw UsageError("simulate makes its own data, so it does not take --data.");
    }

    deliver(arguments, csvOf(withSample(scene).sample));
    return 0;
}

} // namespace

Command simulateCommand() {
    return {"simulate",
            "Write a sample as CSV, in digits that read back exactly.",
            {{"-o,--output", "FILE", "Write to a file in place of standard output."}},
            run};
}

} // namespace lab
