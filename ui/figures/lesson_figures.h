#pragma once

#include "core/lesson/lesson.h"
#include "ui/figures/views.h"

namespace lab {

/// How far a student is with a step's question or task.
struct Attempt {
    bool revealed = false;
    std::optional<std::size_t> answer{};
};

/// A step's title and words, with their numbers from the analysis.
Figure stepFigure(const Step& step, const Attempt& attempt, const Analysis& analysis);

/// The words beside the step's plots.
Sheet slideOf(const Step& step, const Attempt& attempt, const Analysis& analysis);

/// What its words, its goal and its plots need. Throws InputError for an unknown name.
Needs needsOf(const Step& step);

/// The formulas among its words.
std::vector<std::string> texOf(const Step& step);

} // namespace lab
