#pragma once

#include "core/data/cells.h"

namespace lab {

/// How a delimited text is arranged.
struct TableLayout {
    char separator = ',';
    Record header{};          ///< Empty if there is none.
    std::size_t width = 0;    ///< The number of columns.
    std::size_t firstRow = 1; ///< Rows above this are titles or the header.
};

/// Works the layout out from the start of a text. Throws InputError if that is ambiguous.
TableLayout detectLayout(std::string_view opening);

bool isBlank(std::span<const std::string> cells);

} // namespace lab
