#include "core/data/cells.h"

#include "core/error.h"
#include "core/text.h"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace lab {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isMissing(std::string_view text) {
    constexpr std::array spellings{"",   "na", "n/a", "#n/a", "#na",  "#nv", "n.a.", "nan", "-",
                                   "--", "–",  "—",   "null", "none", ".",   "?",    "<na>"};
    return text.size() <= 4 && std::ranges::contains(spellings, lowerCase(text));
}

/// Whether the text is a sign, one to three digits, then threes of digits that `mark` leads.
bool isGrouped(std::string_view text, std::string_view mark) {
    const std::size_t group = mark.size() + 3;
    if (text.size() <= group || text.substr(text.size() - group, mark.size()) != mark) {
        return false;
    }
    while (text.size() > group && text.substr(text.size() - group).starts_with(mark) &&
           std::ranges::all_of(text.substr(text.size() - 3), isDigit)) {
        text.remove_suffix(group);
    }

    const std::size_t digits =
        text.size() - std::min(text.size(), text.find_first_of("0123456789"));
    return digits >= 1 && digits <= 3 && text[text.size() - digits] != '0' &&
           std::ranges::all_of(text.substr(text.size() - digits), isDigit);
}

std::optional<double> readWithMark(std::string_view text, char decimalMark) {
    const std::size_t split = std::min(text.find(decimalMark), text.size());
    std::string whole(text.substr(0, split));

    for (const std::string_view mark : {",", ".", " ", "'", "’", "\u00A0", "\u202F"}) {
        if (isGrouped(whole, mark)) {
            std::erase_if(whole, [mark](char c) { return mark.contains(c); });
        }
    }
    if (whole.contains('.')) {
        return std::nullopt;
    }
    return parseNumber(split < text.size() ? whole.append(".").append(text.substr(split + 1))
                                           : whole);
}

} // namespace

CellReader::CellReader(char separator, Sink receiver)
    : parser(new csv_parser,
             [](csv_parser* finished) {
                 csv_free(finished);
                 delete finished;
             }),
      sink(std::move(receiver)) {
    csv_init(parser.get(), CSV_REPALL_NL);
    csv_set_delim(parser.get(), separator);
    csv_set_blk_size(parser.get(), 1 << 20);
}

void CellReader::feed(std::string_view text) {
    csv_parse(parser.get(), text.data(), text.size(), endCell, endRecord, this);
    rethrow();
}

void CellReader::finish() {
    csv_set_opts(parser.get(), CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(parser.get(), endCell, endRecord, this) != 0) {
        throw InputError(fmt::format("Row {} opens a quotation mark that never closes.", row + 1));
    }
    rethrow();
}

void CellReader::endCell(void* text, std::size_t size, void* reader) {
    auto& self = *static_cast<CellReader*>(reader);
    if (self.count == self.cells.size()) {
        self.cells.emplace_back();
    }
    self.cells[self.count++].assign(static_cast<const char*>(text), size);
}

void CellReader::endRecord(int terminator, void* reader) {
    auto& self = *static_cast<CellReader*>(reader);
    const std::size_t size = std::exchange(self.count, 0);
    const bool followsReturn = std::exchange(self.lastTerminator, terminator) == '\r';
    if (self.failure || (size == 0 && followsReturn && terminator == '\n')) {
        return;
    }

    // An exception must not cross the C library.
    try {
        self.sink({self.cells.data(), size}, ++self.row);
    } catch (...) {
        self.failure = std::current_exception();
    }
}

void CellReader::rethrow() {
    if (failure) {
        std::rethrow_exception(failure);
    }
}

CellValue readCell(std::string_view text) {
    text = trimmed(text);
    const std::optional<double> plain = parseNumber(text);
    if (plain && std::isfinite(*plain)) {
        if (!text.contains('.')) {
            return {CellValue::Whole, *plain};
        }
        return {isGrouped(text, ".") ? CellValue::UnclearPoint : CellValue::DecimalPoint, *plain};
    }
    if (isMissing(text)) {
        return {};
    }
    if (plain || text.size() > 64) {
        return {CellValue::Word};
    }

    const std::optional<double> point = readWithMark(text, '.');
    const std::optional<double> comma = readWithMark(text, ',');
    if (point && comma) {
        return {*point == *comma ? CellValue::Whole : CellValue::UnclearComma, *comma};
    }
    if (point) {
        return {CellValue::DecimalPoint, *point};
    }
    return comma ? CellValue{CellValue::DecimalComma, *comma} : CellValue{CellValue::Word};
}

} // namespace lab
