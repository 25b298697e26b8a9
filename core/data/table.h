#pragma once

#include "core/data/sample.h"
#include "core/data/table_layout.h"

#include <optional>

namespace lab {

struct TableColumn {
    std::string name;
    bool named = false;
    Column values{};      ///< NaN where the cell holds no number.
    bool numeric = false; ///< It holds more numbers than words.
    std::string fault{};  ///< Why it cannot be fitted, naming the cell; empty if it can.
    Record opening{};     ///< Its first cells as they were written, for a preview.
};

struct Table {
    TableLayout layout;
    std::vector<TableColumn> columns;

    std::size_t rows() const { return columns.front().values.size(); }
};

/// Reads delimited UTF-8 text that arrives in pieces; an empty piece ends it. The first piece
/// decides the layout. Throws InputError.
Table readTable(const std::function<std::string()>& nextPiece);
Table readTable(std::string text);

} // namespace lab
