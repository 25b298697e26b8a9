#include "app/command.h"
#include "core/analysis/analysis.h"
#include "ui/state/files.h"

#include <fmt/compile.h>

namespace lab {
namespace {

int run(const Scene& scene, const Arguments& arguments) {
    if (scene.data) {
        throw UsageError("simulate makes its own data, so it does not take --data.");
    }

    const std::shared_ptr<const Sample> data = sampleOf(scene);
    const Sample& sample = *data;
    std::size_t row = 0;
    const auto nextPiece = [&] {
        std::string text = row == 0 ? "x,y\n" : "";
        for (; row < sample.size() && text.size() < 100'000; ++row) {
            fmt::format_to(std::back_inserter(text), FMT_COMPILE("{},{}\n"),
                           sample.features[0][row], sample.y[row]);
        }
        return text;
    };

    if (arguments.has("output")) {
        writeFile(QString::fromStdString(arguments.text("output")),
                  [&] { return QByteArray::fromStdString(nextPiece()); });
    } else {
        while (row < sample.size()) {
            print(nextPiece());
        }
    }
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
