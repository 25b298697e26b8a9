#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace lab {
namespace {

constexpr std::string_view minusSign = "−";

std::string signOf(double value) {
    return std::string(value < 0 ? minusSign : "");
}

std::string withoutTrailingZeros(std::string digits) {
    if (digits.contains('.')) {
        digits.erase(digits.find_last_not_of('0') + 1);
        digits.erase(digits.find_last_not_of('.') + 1);
    }
    return digits;
}

/// `glyphs` holds the ten digits, then the minus sign.
std::string respelled(int number, const std::array<std::string_view, 11>& glyphs) {
    std::string text;
    for (const char digit : std::to_string(number)) {
        text += glyphs.at(digit == '-' ? 10 : digit - '0');
    }
    return text;
}

std::string significant(double value, int digits, bool keepZeros) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "undefined" : signOf(value) + "∞";
    }

    const std::string scientific = fmt::format("{:.{}e}", std::abs(value), digits - 1);
    const std::size_t split = scientific.find('e');
    const int exponent = std::stoi(scientific.substr(split + 1));
    const bool plain = exponent >= -4 && exponent < std::max(7, digits);

    const std::string figures =
        plain ? fmt::format("{:.{}f}", std::abs(value), std::max(0, digits - 1 - exponent))
              : scientific.substr(0, split);
    return signOf(value) + (keepZeros ? figures : withoutTrailingZeros(figures)) +
           (plain ? "" : "×10" + superscript(exponent));
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    const bool negative = text.starts_with(minusSign);
    if (negative || text.starts_with('+')) {
        text.remove_prefix(negative ? minusSign.size() : 1);
        if (text.starts_with('-')) {
            return std::nullopt;
        }
    }

    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return negative ? -value : value;
}

std::string formatFixed(double value, int decimals) {
    if (!(std::abs(value) < 1e9) || decimals > 8) {
        return formatSignificant(value);
    }

    const std::string figures = fmt::format("{:.{}f}", std::abs(value), std::max(0, decimals));
    const bool roundsToZero = figures.find_first_not_of("0.") == std::string::npos;
    return roundsToZero ? figures : signOf(value) + figures;
}

std::string formatSignificant(double value, int digits) {
    return significant(value, digits, true);
}

std::string formatShort(double value, int digits) {
    return significant(value, digits, false);
}

std::string formatCount(std::size_t count) {
    return count < 1000 ? std::to_string(count)
                        : fmt::format("{},{:03}", formatCount(count / 1000), count % 1000);
}

std::string countOf(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", formatCount(count), noun, count == 1 ? "" : "s");
}

std::string superscript(int number) {
    return respelled(number, {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻"});
}

std::string subscript(int number) {
    return respelled(number, {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉", "₋"});
}

std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    });
    return lower;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (const std::string_view part = trimmed(text.substr(0, end)); !part.empty()) {
            parts.emplace_back(part);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

} // namespace lab
