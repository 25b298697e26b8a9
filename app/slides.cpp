#include "app/application.h"
#include "app/command.h"
#include "core/text.h"
#include "ui/state/publishing.h"

#include <QFileInfo>
#include <fmt/core.h>

namespace lab {
namespace {

Lesson lessonFrom(const std::string& given) {
    std::vector<std::string> names;
    for (const Lesson& lesson : builtInLessons()) {
        if (lesson.name == given) {
            return lesson;
        }
        names.push_back(lesson.name);
    }
    if (!QFileInfo::exists(QString::fromStdString(given))) {
        throw InputError(fmt::format("“{}” is neither a file nor one of the lessons: {}.", given,
                                     joined(names)));
    }
    return readLessonFile(QString::fromStdString(given));
}

int run(const Scene&, const Arguments& arguments) {
    const std::unique_ptr<QApplication> application = startQt(Screen::None);
    writeDeck(lessonFrom(arguments.text("lesson")), arguments.path("output"),
              pictureFrom(arguments, "1920x1080"), showProgress);
    return 0;
}

} // namespace

Command slidesCommand() {
    return {"slides", "Write a lesson as a deck.",
            withPictureOptions(
                {{"lesson", "LESSON", "A name that “lessons” lists, or a file.", true},
                 {"-o,--output", "FILE",
                  "A .pdf; or a .png or .svg, which each page's number is added to.", true}}),
            run, false};
}

} // namespace lab
