#include "core/lesson/prose.h"

#include "core/formula/formula.h"
#include "core/lesson/measures.h"
#include "core/text.h"

#include <fmt/core.h>

#include <cmath>

namespace lab {
namespace {

/// The length of the TeX or number that starts the text, with its marks; or 0.
std::size_t markedLength(std::string_view text) {
    if (text[0] == '{') {
        const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-%", 1);
        return end > 1 && end < text.size() && text[end] == '}' && text[1] >= 'a' ? end + 1 : 0;
    }
    const std::size_t end = text[0] == '$' ? text.find('$', 1) : 0;
    const bool hugs = end > 1 && end < text.size() && text[1] != ' ' && text[end - 1] != ' ';
    return hugs && text.substr(end + 1).find_first_of("0123456789") != 0 ? end + 1 : 0;
}

std::string spoken(std::optional<double> number, bool percent) {
    if (!number || std::isnan(*number)) {
        return "…";
    }
    return percent
               ? formatFixed(100 * *number, 0) + "%"
               : formatShort(*number, std::abs(*number) >= 100 && std::abs(*number) < 1000 ? 4 : 3);
}

} // namespace

std::vector<Phrase> phrasesOf(std::string_view text) {
    std::vector<Phrase> phrases(1);
    while (!text.empty()) {
        if (const std::size_t length = markedLength(text); length > 0) {
            const bool percent = text[0] == '{' && text[length - 2] == '%';
            phrases.push_back({text[0] == '$' ? Phrase::Tex : Phrase::Number,
                               std::string(text.substr(1, length - (percent ? 3 : 2))), percent});
            phrases.emplace_back();
            text.remove_prefix(length);
        } else {
            text.remove_prefix(text.starts_with("\\$") || text.starts_with("\\{") ? 1 : 0);
            phrases.back().text += text[0];
            text.remove_prefix(1);
        }
    }
    return phrases;
}

Needs needsOf(std::string_view text) {
    Needs needs;
    for (const Phrase& phrase : phrasesOf(text)) {
        needs = phrase.kind == Phrase::Number ? needs | measureNamed(phrase.text).needs : needs;
    }
    return needs;
}

std::vector<Phrase> filledIn(std::string_view text, const Analysis& analysis) {
    std::vector<Phrase> phrases = phrasesOf(text);
    for (Phrase& phrase : phrases) {
        if (phrase.kind == Phrase::Number) {
            phrase = {Phrase::Words,
                      spoken(measureNamed(phrase.text).of(analysis), phrase.percent)};
        }
    }
    return phrases;
}

bool holds(std::string_view condition, const Analysis& analysis) {
    std::string formula;
    bool exists = true;
    for (const Phrase& phrase : phrasesOf(condition)) {
        const double number = phrase.kind == Phrase::Number
                                  ? measureNamed(phrase.text).of(analysis).value_or(std::nan(""))
                                  : 0;
        exists &= !std::isnan(number);
        formula += phrase.kind == Phrase::Number
                       ? fmt::format("({})", std::isnan(number) ? 0 : number)
                       : phrase.text;
    }
    return parseFormula(formula)(0) > 0 && exists;
}

} // namespace lab
