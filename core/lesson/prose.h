#pragma once

#include "core/analysis/analysis.h"

namespace lab {

/// A stretch of a lesson's text.
struct Phrase {
    enum Kind { Words, Tex, Number };

    Kind kind = Words;
    std::string text; ///< For a number, its measure's name.
    bool percent = false;
};

/// TeX lies between dollar signs that hug it. {name} is a number, and {name%} that in percent.
/// A backslash keeps a dollar sign or a brace as it is.
std::vector<Phrase> phrasesOf(std::string_view text);

/// What its numbers need. Throws InputError if one is unknown.
Needs needsOf(std::string_view text);

/// With the numbers turned into words.
std::vector<Phrase> filledIn(std::string_view text, const Analysis& analysis);

/// For a formula in numbers, such as "{your-nll} - {fit-nll} < 1". False if one does not exist.
/// Throws InputError for a slip in the formula.
bool holds(std::string_view condition, const Analysis& analysis);

} // namespace lab
