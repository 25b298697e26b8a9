#include "app/application.h"
#include "app/command.h"
#include "core/text.h"
#include "ui/state/publishing.h"

#include <ranges>

namespace lab {
namespace {

int run(const Scene& scene, const Arguments& arguments) {
    const View& chosen = view(arguments.text("view"));
    const Format format = formatOf(arguments.path("output"));
    const ExportOptions options = pictureFrom(arguments, "1920x1080");

    const Analysis analysis = analyseFully(scene, chosen.needs, showProgress);
    if (const std::string obstacle = chosen.obstacleIn(analysis); !obstacle.empty()) {
        throw InputError(obstacle);
    }
    const std::unique_ptr<QApplication> application = startQt(Screen::None);
    writeFile(arguments.path("output"), renderFile(chosen.make(analysis), scene, format, options));
    return 0;
}

} // namespace

Command renderCommand() {
    const auto names =
        views() | std::views::transform(&View::name) | std::ranges::to<std::vector>();
    return {"render", "Draw a view as PNG, SVG or PDF.",
            withPictureOptions({{"view", "VIEW", "One of: " + joined(names) + ".", true},
                                {"-o,--output", "FILE",
                                 "The file to write, ending in .png, .svg or .pdf.", true}}),
            run};
}

} // namespace lab
