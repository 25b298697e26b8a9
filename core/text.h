#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

/// The number that the whole text spells, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// For reading: fixed decimals and a true minus sign, or a power of ten where that is clearer.
std::string formatFixed(double value, int decimals);

/// For reading: at least this many significant digits, trailing zeros kept.
std::string formatSignificant(double value, int digits = 3);

/// For reading: as `formatSignificant`, without trailing zeros.
std::string formatShort(double value, int digits = 4);

/// 1234567 becomes "1,234,567".
std::string formatCount(std::size_t count);

/// "1 point", "2 points".
std::string countOf(std::size_t count, std::string_view noun);

std::string superscript(int number);
std::string subscript(int number);
std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
std::string capitalised(std::string text);
std::string joined(std::span<const std::string> parts, std::string_view separator = ", ");

/// The parts between any of the separators, trimmed, without the empty ones.
std::vector<std::string> split(std::string_view text, std::string_view separators);

} // namespace lab
