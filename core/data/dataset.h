#pragma once

#include "core/data/table.h"

namespace lab {

/// The user's own data: the columns in use, without the rows that have a gap in one of them.
struct Dataset {
    Sample sample;
    std::string title{};
    std::size_t rowsLeftOut = 0;
    std::string bundled{}; ///< Its name, if it comes with the program.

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

/// The indices of the features, then that of the response. Both functions throw InputError.
std::vector<std::size_t> resolveColumns(const Table& table, const ColumnChoice& choice);
Dataset takeColumns(const Table& table, const std::vector<std::size_t>& indices);

inline Dataset chooseColumns(const Table& table, const ColumnChoice& choice) {
    return takeColumns(table, resolveColumns(table, choice));
}

/// Whether every y is 0 or 1.
bool hasLabels(const Sample& sample);

} // namespace lab
