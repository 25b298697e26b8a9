#include "core/error.h"
#include "core/lesson/entries.h"
#include "core/lesson/lesson.h"
#include "core/limits.h"
#include "core/scene/parameter.h"
#include "core/scene/scene_file.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace lab {
namespace {

void applyLine(Scene& scene, const std::string& line) {
    for (const std::string& setting : split(line, ";")) {
        const std::size_t sign = setting.find('=');
        if (sign == std::string::npos) {
            throw InputError(fmt::format("“{}” must be name=value.", setting));
        }
        applySettings(scene,
                      {{lowerCase(trimmed(setting.substr(0, sign))), setting.substr(sign + 1)}});
    }
}

/// A fresh scene; with `data: same`, on the imported data of the step before.
void begin(Step& step, const std::string& key, const std::string& value) {
    const std::shared_ptr<const Dataset> before = step.scene.data;
    if (key == "start" && lowerCase(value) != "fresh") {
        throw InputError("“start” must be followed by “fresh”.");
    }
    step.scene = {};
    if (key == "data") {
        step.scene.useData(lowerCase(value) == "same" ? before : readData(value));
    }
}

void addTo(Step& step, const Entry& entry) {
    static const std::map<std::string, std::string Step::*> texts{{"say", &Step::text},
                                                                  {"ask", &Step::question},
                                                                  {"task", &Step::task},
                                                                  {"goal", &Step::goal}};
    const auto& [line, key, value] = entry;
    if (texts.contains(key)) {
        std::string& text = step.*texts.at(key);
        text += (text.empty() ? "" : "\n") + value;
    } else if (key == "start" || key == "data") {
        begin(step, key, value);
    } else if (key == "set") {
        applyLine(step.scene, value);
    } else if (key == "reveal") {
        step.revealed = step.lastScene();
        applyLine(*step.revealed, value);
    } else if (key == "show" || key == "controls") {
        (key == "show" ? step.views : step.controls) = split(lowerCase(value), " ,\t");
    } else if (key == "right" || key == "wrong") {
        step.answers.push_back({value, key == "right"});
    } else if (key == "because") {
        (step.answers.empty() ? step.because : step.answers.back().because) = value;
    } else if (key == "check") {
        step.checks.push_back(value);
    } else {
        throw InputError("It must start with one of: step, start, data, set, show, controls, say, "
                         "ask, right, wrong, because, task, goal, reveal, check; and a colon. "
                         "Indent a line to continue the one above.");
    }
}

std::string faultOf(const Step& step) {
    if (step.views.empty() || step.views.size() > 4) {
        return "It must show from one to four plots.";
    }
    if (step.question.empty() != step.answers.empty() || step.answers.size() > 9 ||
        (!step.answers.empty() && std::ranges::none_of(step.answers, &Answer::right))) {
        return "A question needs “ask”, a “right” answer, and at most nine answers.";
    }
    if (step.task.empty() != step.goal.empty() || (!step.task.empty() && !step.question.empty())) {
        return "A task needs “task” and “goal”, and no question beside it.";
    }
    return step.revealed && !step.hasReveal() ? "“reveal” needs a question or a task." : "";
}

void addHeading(Lesson& lesson, const Entry& entry) {
    if (entry.key == "title") {
        lesson.title = entry.value;
    } else if (entry.key != "format") {
        throw InputError(fmt::format(
            "Line {} stands before the first “step:”, so it must be “format:” or “title:”.",
            entry.line));
    } else if (entry.value != "1") {
        throw InputError(fmt::format("It has format {}, and this version reads format 1. It may "
                                     "need a newer Likelihood Lab.",
                                     entry.value));
    }
}

std::string linesOf(const std::string& key, const std::string& text) {
    std::string lines;
    for (const std::string& line : split(text, "\r\n")) {
        lines += fmt::format("{}: {}\n", key, line);
    }
    return lines;
}

std::string settingLines(const std::string& key, const Scene& from, const Scene& to) {
    std::string lines;
    for (auto [name, value] : settingsBetween(from, to)) {
        // In a formula a comma means what a semicolon does.
        std::ranges::replace(value, ';', ',');
        lines += fmt::format("{}: {}={}\n", key, name, joined(split(value, "\r\n"), " "));
    }
    return lines;
}

} // namespace

Lesson readLesson(std::string_view text) {
    Lesson lesson;
    std::vector<Step>& steps = lesson.steps;
    for (const Entry& entry : entriesOf(text)) {
        if (entry.key == "step") {
            if (steps.size() == limits::lessonSteps) {
                throw InputError(fmt::format("It has more than {} steps.", limits::lessonSteps));
            }
            steps.push_back(steps.empty()
                                ? Step{entry.value, {}}
                                : Step{entry.value, steps.back().lastScene(), steps.back().views});
        } else if (steps.empty()) {
            addHeading(lesson, entry);
        } else {
            try {
                addTo(steps.back(), entry);
            } catch (const InputError& error) {
                refuseStep(steps.size() - 1, steps.back().title,
                           fmt::format("line {}: {}", entry.line, error.what()));
            }
        }
    }

    if (steps.empty()) {
        throw InputError("It has no “step:” line.");
    }
    for (std::size_t k = 0; k < steps.size(); ++k) {
        if (const std::string fault = faultOf(steps[k]); !fault.empty()) {
            refuseStep(k, steps[k].title, fault);
        }
    }
    return lesson;
}

std::string writeLesson(const Lesson& lesson) {
    std::string text = "format: 1\n" + linesOf("title", lesson.title);
    std::shared_ptr<const Dataset> before;
    for (const Step& step : lesson.steps) {
        text += "\nstep: " + joined(split(step.title, "\r\n"), " ") + "\n";
        Scene fresh;
        if (step.scene.hasImportedData()) {
            fresh.useData(step.scene.data);
            text += "data: " + (step.scene.data == before ? "same" : writeData(*step.scene.data)) +
                    "\n";
        } else {
            text += "start: fresh\n";
        }
        before = step.scene.data;

        text += settingLines("set", fresh, step.scene) + linesOf("show", joined(step.views, " ")) +
                linesOf("controls", joined(step.controls, " ")) + linesOf("say", step.text) +
                linesOf("task", step.task) + linesOf("goal", step.goal) +
                linesOf("because", step.because) + linesOf("ask", step.question);
        for (const Answer& answer : step.answers) {
            text += linesOf(answer.right ? "right" : "wrong", answer.text) +
                    linesOf("because", answer.because);
        }
        text += settingLines("reveal", step.scene, step.lastScene()) +
                linesOf("check", joined(step.checks, "\n"));
    }
    return text;
}

} // namespace lab
