#include "ui/figures/lesson_figures.h"

#include "core/lesson/prose.h"
#include "core/text.h"
#include "ui/figures/equations.h"

namespace lab {
namespace {

void addText(Figure& figure, const std::string& text, const Analysis& analysis,
             const Paragraph& style = {}) {
    for (const std::string& line : split(text, "\n")) {
        Paragraph& paragraph = figure.prose.emplace_back(style);
        for (const Phrase& phrase : filledIn(line, analysis)) {
            paragraph.pieces.push_back({phrase.text, phrase.kind == Phrase::Tex});
        }
    }
}

void addAnswers(Figure& figure, const Step& step, const Attempt& attempt,
                const Analysis& analysis) {
    for (std::size_t k = 0; k < step.answers.size(); ++k) {
        const Answer& answer = step.answers[k];
        const bool chosen = attempt.answer == k;
        if (!attempt.revealed) {
            addText(figure, answer.text, analysis, {.pieces = {}, .bullet = std::to_string(k + 1)});
            continue;
        }
        addText(figure, answer.text + (chosen ? " (your answer)" : ""), analysis,
                {{},
                 answer.right ? Role::Truth : (chosen ? Role::Yours : Role::Plain),
                 answer.right,
                 answer.right ? "✓" : "✗"});
        addText(figure, answer.because, analysis,
                {.pieces = {}, .role = answer.right ? Role::Plain : Role::Muted, .indented = true});
    }
}

} // namespace

Figure stepFigure(const Step& step, const Attempt& attempt, const Analysis& analysis) {
    Figure figure{.title = step.title};

    // The words before a question describe the scene before its answer.
    if (!attempt.revealed || step.question.empty()) {
        addText(figure, step.text, analysis);
    }
    addText(figure, step.question + step.task, analysis, {.pieces = {}, .bold = true});
    addAnswers(figure, step, attempt, analysis);
    if (!step.task.empty() && holds(step.goal, analysis)) {
        addText(figure, "Done. " + step.because, analysis,
                {.pieces = {}, .role = Role::Truth, .bullet = "✓"});
    }
    figure.prose.resize(std::max<std::size_t>(1, figure.prose.size()));
    return figure;
}

Sheet slideOf(const Step& step, const Attempt& attempt, const Analysis& analysis) {
    Sheet sheet{{}, stepFigure(step, attempt, analysis)};
    for (const std::string& name : step.views) {
        sheet.rows.push_back(
            {view(name).make(analysis).rows[0].figures, view(name).form != View::Strip});
    }
    return sheet;
}

Needs needsOf(const Step& step) {
    Needs needs = needsOf(joined(step.texts(), "\n")) | needsOf(step.goal);
    for (const std::string& name : step.views) {
        needs = needs | view(name).needs;
    }
    return needs;
}

std::vector<std::string> texOf(const Step& step) {
    std::vector<std::string> found;
    for (const std::string& line : split(joined(step.texts(), "\n"), "\n")) {
        for (const Phrase& phrase : phrasesOf(line)) {
            if (phrase.kind == Phrase::Tex) {
                found.push_back(inlineTex(phrase.text));
            }
        }
    }
    return found;
}

} // namespace lab
