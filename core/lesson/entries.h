#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lab {

/// A line "key: value" of a text, with any indented lines that continue it.
struct Entry {
    std::size_t line = 0;
    std::string key; ///< In lower case; empty if the line has no colon.
    std::string value;
};

/// Blank lines, and those that start with #, are passed over.
std::vector<Entry> entriesOf(std::string_view text);

} // namespace lab
