#include "core/data/table.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

namespace lab {
namespace {

/// Line breaks and other control characters become spaces.
std::string oneLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
    return line;
}

/// A cell's text, short enough for a message and cut between characters.
std::string excerpt(std::string_view text) {
    std::size_t end = std::min<std::size_t>(text.size(), 40);
    while (end > 0 && end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0) == 0x80) {
        --end;
    }
    return oneLine(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

/// Which decimal marks have been seen where they cannot mean thousands.
struct Evidence {
    bool point = false;
    bool comma = false;
};

class ColumnBuilder {
public:
    ColumnBuilder(std::string_view heading, std::size_t index)
        : column{heading.empty() ? fmt::format("column {}", index + 1) : oneLine(heading),
                 !heading.empty()} {}

    void add(std::string_view text, std::size_t row) {
        const CellValue cell = readCell(text);
        if (column.values.size() < 50) {
            column.opening.push_back(excerpt(text));
        }
        if (cell.kind == CellValue::UnclearPoint || cell.kind == CellValue::UnclearComma) {
            Unclear& cells = unclear[cell.kind == CellValue::UnclearComma ? 1 : 0];
            if (cells.indices.empty()) {
                cells.first = describe(text, row);
            }
            cells.indices.push_back(static_cast<std::uint32_t>(column.values.size()));
        }
        seen.point |= cell.kind == CellValue::DecimalPoint;
        seen.comma |= cell.kind == CellValue::DecimalComma;

        column.values.push_back(cell.isNumber() ? cell.value : std::nan(""));
        largest = std::max(largest, std::abs(cell.value));
        lead += cell.isNumber() ? 1 : 0;
        lead -= cell.kind == CellValue::Word ? 1 : 0;

        if (column.fault.empty() && cell.kind == CellValue::Word) {
            column.fault = describe(text, row) + ", which is not a number.";
        } else if (column.fault.empty() && largest > limits::magnitude) {
            column.fault = describe(text, row) + ", past the limit of 1e100.";
        }
    }

    Evidence evidence() const { return lead > 0 ? seen : Evidence{}; }

    /// Settles cells such as 1,234 by the column's other cells, else by the whole table's, else
    /// by what goes with the separator.
    TableColumn finish(Evidence table, char separator) {
        const Evidence known = seen.point || seen.comma ? seen : table;
        for (const bool comma : {false, true}) {
            const Unclear& cells = unclear[comma ? 1 : 0];
            const bool usual =
                comma == (separator == ';') && unclear[comma ? 0 : 1].indices.empty();
            if (known.point != known.comma && known.comma != comma) {
                for (const std::uint32_t index : cells.indices) {
                    column.values[index] = std::round(1000 * column.values[index]);
                }
            } else if (known.point == known.comma && (known.point || !usual) &&
                       !cells.indices.empty() && column.fault.empty()) {
                column.fault = cells.first + ", where the mark may mean decimals or thousands. "
                                             "Save the numbers with no thousands separator, or "
                                             "with other than three decimals.";
            }
        }

        if (column.fault.empty() && largest > 0 && largest < 1 / limits::magnitude) {
            column.fault =
                fmt::format("Every value of “{}” is below the limit of 1e-100.", column.name);
        }
        column.numeric = lead > 0;
        return std::move(column);
    }

private:
    struct Unclear {
        std::vector<std::uint32_t> indices;
        std::string first;
    };

    std::string describe(std::string_view text, std::size_t row) const {
        return fmt::format("Row {} of column “{}” holds “{}”", row, column.name, excerpt(text));
    }

    TableColumn column;
    std::array<Unclear, 2> unclear; ///< With a point, and with a comma.
    Evidence seen;
    double largest = 0;
    std::ptrdiff_t lead = 0; ///< Numbers less words.
};

void refuseBinary(std::string_view opening) {
    if (opening.starts_with("PK\x03\x04") || opening.contains('\0')) {
        throw InputError("It is not a text table. If it is a workbook, save the sheet as CSV, or "
                         "copy its cells and paste them.");
    }
}

} // namespace

Table readTable(const std::function<std::string()>& nextPiece) {
    std::string piece = nextPiece();
    refuseBinary(piece);
    Table table{detectLayout(std::string_view(piece).substr(0, 1 << 18)), {}};
    const TableLayout& layout = table.layout;

    std::vector<ColumnBuilder> builders;
    for (std::size_t j = 0; j < layout.width; ++j) {
        builders.emplace_back(layout.header.empty() ? "" : trimmed(layout.header[j]), j);
    }

    std::size_t rows = 0;
    CellReader reader(layout.separator, [&](std::span<const std::string> cells, std::size_t row) {
        if (row < layout.firstRow || isBlank(cells)) {
            return;
        }
        if (cells.size() > layout.width && !isBlank(cells.subspan(layout.width))) {
            throw InputError(fmt::format("Row {} has {} cells, but the table has {}.", row,
                                         cells.size(), countOf(layout.width, "column")));
        }
        ++rows;
        if (rows > limits::points || rows * layout.width > limits::fileBytes / 2) {
            throw InputError(fmt::format("It has more than {} rows or {} cells.",
                                         formatCount(limits::points),
                                         formatCount(limits::fileBytes / 2)));
        }
        for (std::size_t j = 0; j < layout.width; ++j) {
            builders[j].add(j < cells.size() ? std::string_view(cells[j]) : "", row);
        }
    });
    for (; !piece.empty(); piece = nextPiece()) {
        reader.feed(piece);
    }
    reader.finish();

    Evidence evidence;
    for (const ColumnBuilder& builder : builders) {
        evidence.point |= builder.evidence().point;
        evidence.comma |= builder.evidence().comma;
    }
    for (ColumnBuilder& builder : builders) {
        table.columns.push_back(builder.finish(evidence, layout.separator));
    }
    return table;
}

Table readTable(std::string text) {
    return readTable([&text] { return std::exchange(text, {}); });
}

} // namespace lab
