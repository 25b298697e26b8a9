#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lab {

struct Token {
    enum Kind { Number, Name, Symbol, End };

    Kind kind = End;
    std::string text; ///< In plain spelling: ** and ² both give "^", and names are in lower case.
    int position = 0; ///< In characters, from 1.
};

/// Throws InputError.
std::vector<Token> tokensOf(std::string_view text);

[[noreturn]] void refuseAt(int position, const std::string& cause);

} // namespace lab
