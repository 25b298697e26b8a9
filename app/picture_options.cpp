#include "app/command.h"
#include "core/error.h"
#include "core/text.h"
#include "ui/render/export.h"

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

const Theme& themeFrom(const std::string& name) {
    const auto found = std::ranges::find(themes(), lowerCase(name), &Theme::name);
    if (found == themes().end()) {
        throw InputError(
            fmt::format("--theme is “{}”, but it must be light, dark or contrast.", name));
    }
    return *found;
}

} // namespace

std::vector<Option> withPictureOptions(std::vector<Option> own) {
    own.insert(own.end(),
               {{"--size", "WxH", "In pixels. Default: 1920x1080, or 1280x720 for a sweep."},
                {"--text-size", "NUMBER", "From 0.4 to 1.5. Default: 1, for the back of a hall."},
                {"--theme", "NAME", "One of: light, dark, contrast. Default: light."},
                {"--no-caption", "", "Leave out titles and captions."},
                {"--transparent", "", "Leave out the background."},
                {"--embed-data", "",
                 "Let a PNG or SVG of imported data carry them, so that it can be opened."}});
    return own;
}

ExportOptions pictureFrom(const Arguments& arguments, const std::string& usualSize) {
    ExportOptions options{.size = sizeFrom(arguments.text("size", usualSize)),
                          .textSize = arguments.number("text-size", 1, {textSizes, {}}),
                          .captions = !arguments.isOn("no-caption"),
                          .transparent = arguments.isOn("transparent"),
                          .theme = themeFrom(arguments.text("theme", "light")),
                          .embedData = arguments.isOn("embed-data")};
    validate(options);
    return options;
}

} // namespace lab
