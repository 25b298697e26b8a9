#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct csv_parser; // NOLINT(readability-identifier-naming): libcsv's name

namespace lab {

using Record = std::vector<std::string>;

/// Splits delimited UTF-8 text, given a piece at a time, into records of cells.
class CellReader {
public:
    /// Receives every record, blank ones too, with its row number as a spreadsheet would show it.
    using Sink = std::function<void(std::span<const std::string> cells, std::size_t row)>;

    CellReader(char separator, Sink receiver);

    void feed(std::string_view text);

    /// Throws InputError if a quoted cell is still open.
    void finish();

private:
    static void endCell(void* text, std::size_t size, void* reader);
    static void endRecord(int terminator, void* reader);
    void rethrow();

    std::shared_ptr<csv_parser> parser;
    Sink sink;
    Record cells; ///< Only the first `count` belong to this record; the rest keep their storage.
    std::size_t count = 0;
    std::size_t row = 0;
    int lastTerminator = 0;
    std::exception_ptr failure;
};

/// What a cell holds, as far as the cell alone can tell.
struct CellValue {
    enum Kind {
        Missing,
        Word,
        Whole,        ///< A number with no point or comma.
        DecimalPoint, ///< 1.5 or 1,234.5 or 1,234,567
        DecimalComma, ///< 1,5 or 1.234,5 or 1.234.567
        UnclearPoint, ///< 1.234, which may mean 1234
        UnclearComma, ///< 1,234, which may mean 1234
    };

    Kind kind = Missing;
    double value = 0; ///< An unclear mark is taken as the decimal one.

    bool isNumber() const { return kind >= Whole; }
};

CellValue readCell(std::string_view text);

} // namespace lab
