#include "app/application.h"
#include "app/command.h"
#include "core/limits.h"
#include "ui/state/publishing.h"

#include <fmt/core.h>

namespace lab {
namespace {

int run(const Scene& scene, const Arguments& arguments) {
    const Parameter& varied = parameter(arguments.text("vary"));
    if (!std::holds_alternative<double>(varied.get(scene))) {
        throw InputError(
            fmt::format("--vary needs a setting that is a number, and {} is not.", varied.name));
    }
    const Range range = varied.range(scene);
    if (range.slider.empty() && !(arguments.has("from") && arguments.has("to"))) {
        throw UsageError(fmt::format("{} has no slider, so give --from and --to.", varied.name));
    }
    const Sweep sweep{
        &varied, arguments.number("from", range.slider.low, range),
        arguments.number("to", range.slider.high, range),
        static_cast<int>(arguments.number(
            "frames", 40, {.allowed = {2, limits::frames}, .slider = {}, .whole = true}))};

    const std::unique_ptr<QApplication> application = startQt(Screen::None);
    writeSweep(scene, view(arguments.text("view")), sweep, arguments.path("output"),
               pictureFrom(arguments, "1280x720"), showProgress);
    return 0;
}

} // namespace

Command sweepCommand() {
    return {"sweep", "Animate a view while one setting moves; --vary step plays the optimiser.",
            withPictureOptions(
                {{"view", "VIEW", "As for render.", true},
                 {"-o,--output", "FILE",
                  "A .gif; or a .png, .svg or .pdf, which each frame's number is added to.", true},
                 {"--vary", "NAME", "The setting, such as noise-scale.", true},
                 {"--from", "NUMBER", "Default: its slider's low end."},
                 {"--to", "NUMBER", "Default: its slider's high end."},
                 {"--frames", "NUMBER", "Default: 40."}}),
            run};
}

} // namespace lab
