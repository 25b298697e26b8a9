#include "app/application.h"
#include "app/command.h"
#include "app/progress.h"
#include "core/error.h"
#include "core/text.h"
#include "ui/figures/views.h"
#include "ui/render/export.h"
#include "ui/state/files.h"

#include <QRegularExpression>
#include <fmt/core.h>

namespace lab {
namespace {

QSize sizeFrom(const std::string& text) {
    const QRegularExpressionMatch match =
        QRegularExpression("^(\\d{1,9}) ?[xX×] ?(\\d{1,9})$").match(QString::fromStdString(text));
    if (!match.hasMatch()) {
        throw InputError(
            fmt::format("--size is “{}”, but it must be WIDTHxHEIGHT, such as 1920x1080.", text));
    }
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

int run(const Scene& scene, const Arguments& arguments) {
    const View& chosen = view(arguments.text("view"));
    const QString path = QString::fromStdString(arguments.text("output"));
    const Format format = formatOf(path);
    const ExportOptions options{.size = sizeFrom(arguments.text("size", "1920x1080")),
                                .textSize = arguments.number("text-size", 1, {textSizes, {}}),
                                .captions = !arguments.has("no-caption"),
                                .transparent = arguments.has("transparent")};
    validate(options);

    const Analysis analysis = analyseFully(scene, chosen.needs);
    if (const std::string obstacle = chosen.obstacleIn(analysis); !obstacle.empty()) {
        throw InputError(obstacle);
    }
    const Sheet sheet = chosen.make(analysis);
    const std::unique_ptr<QApplication> application = startQt(Screen::None);
    writeFile(path, renderFile(sheet, format, options)());
    return 0;
}

} // namespace

Command renderCommand() {
    std::vector<std::string> names;
    std::ranges::transform(views(), std::back_inserter(names), &View::name);
    return {"render",
            "Draw a view as PNG, SVG or PDF.",
            {{"view", "VIEW", "One of: " + joined(names) + ".", true},
             {"-o,--output", "FILE", "The file to write, ending in .png, .svg or .pdf.", true},
             {"--size", "WxH", "In pixels. Default: 1920x1080."},
             {"--text-size", "NUMBER", "From 0.4 to 1.5. Default: 1, for the back of a hall."},
             {"--no-caption", "", "Leave out titles and captions."},
             {"--transparent", "", "Leave out the background."}},
            run};
}

} // namespace lab
