#include "app/command.h"
#include "app/json.h"
#include "core/lesson/lesson.h"

#include <fmt/core.h>

namespace lab {
namespace {

int run(const Scene&, const Arguments& arguments) {
    Json list = Json::array();
    std::string table;
    for (const Lesson& lesson : builtInLessons()) {
        list.push_back(
            {{"name", lesson.name}, {"title", lesson.title}, {"steps", lesson.steps.size()}});
        table +=
            fmt::format("{:18} {} steps  {}\n", lesson.name, lesson.steps.size(), lesson.title);
    }
    print(arguments.has("json") ? toLine(list) : table);
    return 0;
}

} // namespace

Command lessonsCommand() {
    return {"lessons", "List the lessons.", {{"--json", "", "Print JSON."}}, run, false};
}

} // namespace lab
