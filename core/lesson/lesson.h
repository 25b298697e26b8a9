#pragma once

#include "core/scene/scene.h"

#include <string_view>

namespace lab {

struct Answer {
    std::string text;
    bool right = false;
    std::string because{};
};

/// One scene with a few sentences. Texts may hold $TeX$ and {measures}.
struct Step {
    std::string title;
    Scene scene;
    std::vector<std::string> views{};
    std::vector<std::string> controls{};
    std::string text{};

    std::string question{};
    std::vector<Answer> answers{};
    std::string task{};
    std::string goal{};              ///< A condition on measures that ends the task.
    std::string because{};           ///< Said when the task is done.
    std::optional<Scene> revealed{}; ///< After the question, or with the task solved.

    std::vector<std::string>
        checks{}; ///< Conditions that hold in its last scene, if its text is true.

    bool hasReveal() const { return !question.empty() || !task.empty(); }

    const Scene& lastScene() const { return revealed ? *revealed : scene; }

    std::vector<std::string> texts() const;
};

struct Lesson {
    std::string name; ///< Of one that comes with the program; else empty.
    std::string title;
    std::vector<Step> steps{};
};

/// The *.lesson format, which docs/lecturers.md describes. Throws InputError, naming the step.
Lesson readLesson(std::string_view text);
std::string writeLesson(const Lesson& lesson);

/// "Step 2 (“Title”): cause"
[[noreturn]] void refuseStep(std::size_t index, const std::string& title, std::string_view cause);

/// The course, in order.
const std::vector<Lesson>& builtInLessons();

} // namespace lab
