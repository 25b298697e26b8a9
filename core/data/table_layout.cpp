#include "core/data/table_layout.h"

#include "core/error.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <ranges>

namespace lab {
namespace {

struct Row {
    std::size_t number;
    Record cells;
    std::vector<CellValue> values;
};

struct Split {
    char separator;
    std::vector<Row> rows{};
    std::size_t width = 0;       ///< The commonest among rows that hold a number.
    std::size_t rowsOfWidth = 0; ///< How many of those have it.
};

bool hasNumber(const Row& row) {
    return std::ranges::any_of(row.values, &CellValue::isNumber);
}

Split splitAt(std::string_view opening, char separator) {
    Split result{separator};
    CellReader reader(separator, [&](std::span<const std::string> cells, std::size_t number) {
        if (!isBlank(cells) && result.rows.size() < 200) {
            Row& row = result.rows.emplace_back(Row{number, {cells.begin(), cells.end()}, {}});
            row.values.append_range(cells | std::views::transform(readCell));
        }
    });
    reader.feed(opening);
    reader.feed("\n");

    std::map<std::size_t, std::size_t> counts;
    for (const Row& row : result.rows) {
        if (hasNumber(row) && ++counts[row.cells.size()] >= result.rowsOfWidth) {
            result.width = row.cells.size();
            result.rowsOfWidth = counts[result.width];
        }
    }
    return result;
}

/// Commas and spaces occur inside cells too, so the rarer separators get the first chance.
Split bestSplit(std::string_view opening) {
    std::vector<Split> splits;
    std::size_t most = 0;
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        most = std::max(most, splits.emplace_back(splitAt(opening, separator)).rowsOfWidth);
    }

    const auto isTable = [most](const Split& s) {
        return s.width > 1 && 2 * s.rowsOfWidth >= most;
    };
    auto best = std::ranges::find_if(splits, isTable);
    const bool oneColumn = splits.front().width == 1 && splits.front().rowsOfWidth == most;
    if (best == splits.end() || (best->separator == ' ' && oneColumn)) {
        best = splits.begin();
    }
    return std::move(*best);
}

/// The columns that hold more numbers than words, among the rows that hold any number.
std::vector<std::size_t> numericColumns(const Split& table) {
    std::vector<std::size_t> columns;
    for (std::size_t j = 0; j < table.width; ++j) {
        int lead = 0;
        for (const Row& row : table.rows) {
            if (j < row.values.size() && hasNumber(row)) {
                lead += row.values[j].isNumber() ? 1 : 0;
                lead -= row.values[j].kind == CellValue::Word ? 1 : 0;
            }
        }
        if (lead > 0) {
            columns.push_back(j);
        }
    }
    return columns;
}

} // namespace

bool isBlank(std::span<const std::string> cells) {
    return std::ranges::all_of(cells,
                               [](const std::string& cell) { return trimmed(cell).empty(); });
}

TableLayout detectLayout(std::string_view opening) {
    const Split table = bestSplit(opening);
    const std::vector<std::size_t> numeric = numericColumns(table);
    const auto countIn = [&](const Row& row, const auto& test) {
        return std::ranges::count_if(
            numeric, [&](std::size_t j) { return j < row.values.size() && test(row.values[j]); });
    };
    const auto numbersIn = [&](const Row& row) {
        return countIn(row, [](CellValue cell) { return cell.isNumber(); });
    };
    const auto wordsIn = [&](const Row& row) {
        return countIn(row, [](CellValue cell) { return cell.kind == CellValue::Word; });
    };
    const auto isWide = [&](const Row& row) {
        return row.cells.size() >= std::min<std::size_t>(2, table.width);
    };

    const auto firstData = std::ranges::find_if(table.rows, [&](const Row& row) {
        return isWide(row) && numbersIn(row) > 0 && wordsIn(row) == 0;
    });
    if (firstData == table.rows.end()) {
        throw InputError("It holds no column of numbers.");
    }

    // The header is the nearest row above the data with the most names. So a title is passed over,
    // and a first data row with a stray word in it is not taken for the header.
    const Row* header = nullptr;
    for (auto row = table.rows.begin(); row != firstData; ++row) {
        if (isWide(*row) && wordsIn(*row) >= (header == nullptr ? 1 : wordsIn(*header))) {
            header = &*row;
        }
    }
    if (header != nullptr) {
        return {table.separator, header->cells, header->cells.size(), header->number + 1};
    }

    const auto isWhole = [](CellValue cell) { return cell.kind == CellValue::Whole; };
    if (table.separator == ',' && table.width == 2 && firstData != table.rows.begin() &&
        std::ranges::all_of(firstData->values, isWhole)) {
        throw InputError(fmt::format(
            "Row {} ({}) may be two numbers or one with a decimal comma. Give each column a name "
            "in the row above, or use decimal points.",
            firstData->number, joined(firstData->cells, ",")));
    }
    return {table.separator, {}, table.width, firstData->number};
}

} // namespace lab
