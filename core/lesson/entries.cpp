#include "core/lesson/entries.h"

#include "core/text.h"

namespace lab {

std::vector<Entry> entriesOf(std::string_view text) {
    std::vector<Entry> entries;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (trimmed(line).empty() || line[0] == '#') {
            continue;
        }

        const std::size_t colon = line.substr(0, 40).find(':');
        if ((line[0] == ' ' || line[0] == '\t') && !entries.empty()) {
            entries.back().value.append(" ").append(trimmed(line));
        } else if (colon == std::string_view::npos) {
            entries.push_back({number, "", std::string(trimmed(line))});
        } else {
            entries.push_back({number, lowerCase(trimmed(line.substr(0, colon))),
                               std::string(trimmed(line.substr(colon + 1)))});
        }
    }
    return entries;
}

} // namespace lab
