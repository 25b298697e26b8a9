#include "core/formula/tokens.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lab {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

std::size_t numberLength(std::string_view text) {
    const auto runEnd = [&](std::size_t from, const char* allowed) {
        return std::min(text.size(), text.find_first_not_of(allowed, from));
    };
    const std::size_t end = runEnd(0, "0123456789.");
    if (end < text.size() && (text[end] == 'e' || text[end] == 'E')) {
        const std::size_t first =
            end + (text.substr(end + 1).starts_with('-') || text.substr(end + 1).starts_with('+')
                       ? 2
                       : 1);
        if (first < text.size() && isDigit(text[first])) {
            return runEnd(first, "0123456789");
        }
    }
    return end;
}

/// Reads one token, or for a raised digit two. Returns the bytes used.
std::size_t readToken(std::vector<Token>& tokens, std::string_view text, int position) {
    using Spelling = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Spelling, 16> spellings{{{"**", "^"},
                                                  {"<=", "<="},
                                                  {">=", ">="},
                                                  {"≤", "<="},
                                                  {"≥", ">="},
                                                  {"−", "-"},
                                                  {"–", "-"},
                                                  {"×", "*"},
                                                  {"·", "*"},
                                                  {"÷", "/"},
                                                  {"[", "("},
                                                  {"]", ")"},
                                                  {";", ";"},
                                                  {"π", "pi"},
                                                  {"∞", "inf"},
                                                  {"√", "sqrt"}}};
    for (const auto& [typed, plain] : spellings) {
        if (text.starts_with(typed)) {
            tokens.push_back(
                {isLetter(plain[0]) ? Token::Name : Token::Symbol, std::string(plain), position});
            return typed.size();
        }
    }
    for (int digit = 0; digit <= 9; ++digit) {
        if (text.starts_with(superscript(digit))) {
            tokens.insert(tokens.end(), {{Token::Symbol, "^", position},
                                         {Token::Number, std::to_string(digit), position}});
            if (tokens.size() > 3 && tokens[tokens.size() - 4].text == "^" &&
                tokens[tokens.size() - 4].position == position - 1) {
                refuseAt(position, "write a power of several digits with ^, as in r^12");
            }
            return superscript(digit).size();
        }
    }

    Token::Kind kind = Token::Symbol;
    std::size_t length = std::find_if(text.begin() + 1, text.end(), startsCharacter) - text.begin();
    if (isDigit(text[0]) || text[0] == '.') {
        kind = Token::Number;
        length = numberLength(text);
    } else if (isLetter(text[0])) {
        kind = Token::Name;
        length = std::ranges::find_if_not(text, [](char c) { return isLetter(c) || isDigit(c); }) -
                 text.begin();
    }
    tokens.push_back({kind, lowerCase(text.substr(0, length)), position});
    return length;
}

} // namespace

void refuseAt(int position, const std::string& cause) {
    throw InputError(fmt::format("At character {} of the formula: {}.", position, cause));
}

std::vector<Token> tokensOf(std::string_view text) {
    if (std::ranges::count_if(text, startsCharacter) >
        static_cast<std::ptrdiff_t>(limits::formulaCharacters)) {
        throw InputError(fmt::format("The formula is past the limit of {} characters.",
                                     formatCount(limits::formulaCharacters)));
    }

    std::vector<Token> tokens;
    int position = 1;
    while (!text.empty()) {
        const std::size_t used =
            trimmed(text.substr(0, 1)).empty() ? 1 : readToken(tokens, text, position);
        position += static_cast<int>(std::ranges::count_if(text.substr(0, used), startsCharacter));
        text.remove_prefix(used);
    }
    tokens.push_back({Token::End, "", position});
    return tokens;
}

} // namespace lab
