#include "core/lesson/lesson.h"

#include "core/carried.h"
#include "core/error.h"

#include <fmt/core.h>

namespace lab {

std::vector<std::string> Step::texts() const {
    std::vector<std::string> all{text, question, task, because};
    for (const Answer& answer : answers) {
        all.insert(all.end(), {answer.text, answer.because});
    }
    return all;
}

void refuseStep(std::size_t index, const std::string& title, std::string_view cause) {
    throw InputError(fmt::format("Step {} (“{}”): {}", index + 1, title, cause));
}

const std::vector<Lesson>& builtInLessons() {
    static const std::vector<Lesson> course = [] {
        std::vector<Lesson> lessons;
        for (const std::string name :
             {"guess-the-line", "likelihood", "why-logs", "gaussian-l2", "constants",
              "normal-equation", "mean-and-median", "outliers", "density-to-loss",
              "loss-to-density", "does-matching-win", "little-data"}) {
            lessons.push_back(readLesson(carriedFile("lessons/" + name + ".lesson")));
            lessons.back().name = name;
        }
        return lessons;
    }();
    return course;
}

} // namespace lab
