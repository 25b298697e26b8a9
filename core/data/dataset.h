#pragma once

#include "core/data/table.h"

namespace lab {

/// The user's own data: the columns in use, without the rows that have a gap in one of them.
struct Dataset {
    Sample sample;
    std::string title{};
    std::size_t rowsLeftOut = 0;

    bool operator==(const Dataset&) const = default;
};

/// "phones.csv: calls against year, 24 rows."
std::string describe(const Dataset& dataset);

/// Columns by name, or by number from 1. Unless given, x is the first numeric column and y the
/// last.
struct ColumnChoice {
    std::vector<std::string> x{};
    std::string y{};
    bool needsX = true;
};

/// Throws InputError.
Dataset chooseColumns(const Table& table, const ColumnChoice& choice);

} // namespace lab
