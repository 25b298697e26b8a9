#include "ui/figures/equations.h"

#include "core/text.h"

#include <cctype>
#include <ranges>

namespace lab {
namespace {

/// The characters of a formatted number, and the TeX for each.
const std::vector<std::pair<std::string, std::string>>& spellings() {
    static const auto table = [] {
        std::vector<std::pair<std::string, std::string>> list{
            {".", "."},           {"…", R"(\cdots)"},
            {",", "{,}"},         {"−", "{-}"},
            {"×", R"({\times})"}, {"∞", R"(\infty)"},
            {"⁻", "{}^{-}"},      {"undefined", R"(\text{undefined})"}};
        for (int digit = 0; digit <= 9; ++digit) {
            const std::string plain = std::to_string(digit);
            list.emplace_back(plain, plain);
            list.emplace_back(superscript(digit), "{}^" + plain);
        }
        return list;
    }();
    return table;
}

std::string sourceOf(const Equation& equation) {
    std::string source;
    for (const Run& run : equation) {
        std::vector<std::string> rows;
        for (const std::vector<Equation>& row : run.matrix) {
            const auto cells =
                row | std::views::transform(sourceOf) | std::ranges::to<std::vector>();
            rows.push_back(joined(cells, " & "));
        }
        // A command at the end of one run must not swallow a letter that starts the next.
        source += !source.empty() && std::isalpha(static_cast<unsigned char>(source.back())) != 0
                      ? " "
                      : "";
        source += rows.empty() ? run.tex
                               : R"(\begin{bmatrix})" + joined(rows, R"(\\ )") + R"(\end{bmatrix})";
    }
    return source;
}

} // namespace

Equation digits(std::string_view formatted, Role role) {
    Equation runs;
    while (!formatted.empty()) {
        const auto match = std::ranges::find_if(
            spellings(), [&](const auto& entry) { return formatted.starts_with(entry.first); });
        if (match == spellings().end()) {
            throw std::logic_error("not a formatted number");
        }
        runs.push_back({match->second, role});
        formatted.remove_prefix(match->first.size());
    }
    return runs;
}

Equation join(std::initializer_list<Equation> pieces) {
    Equation whole;
    for (const Equation& piece : pieces) {
        whole.append_range(piece);
    }
    return whole;
}

Equation tex(std::string source, Role role) {
    if (source.empty()) {
        return {};
    }
    return {{std::move(source), role}};
}

std::string withResidual(std::string_view formula, std::string_view residual) {
    std::string filled;
    for (const char c : formula) {
        filled += c == '#' ? residual : std::string_view(&c, 1);
    }
    return filled;
}

std::vector<std::string> digitRuns() {
    std::vector<std::string> runs;
    for (const auto& [character, source] : spellings()) {
        runs.push_back(source);
    }
    return runs;
}

Equation equals(double value, int significant, Role role) {
    return join({tex("{}={}"), digits(formatSignificant(value, significant), role)});
}

Equation matrix(const std::vector<Column>& rows, Role role) {
    constexpr std::size_t most = 3;
    Run run{"", role};
    for (std::size_t i = 0; i < std::min(rows.size(), most); ++i) {
        std::vector<Equation>& cells = run.matrix.emplace_back();
        for (std::size_t j = 0; j < std::min(rows[i].size(), most); ++j) {
            const bool cut =
                (i + 1 == most && rows.size() > most) || (j + 1 == most && rows[i].size() > most);
            cells.push_back(digits(cut ? "…" : formatSignificant(rows[i][j], 4), role));
        }
    }
    return {run};
}

Equation columnVector(const Column& values, Role role) {
    std::vector<Column> rows;
    for (const double value : values) {
        rows.push_back({value});
    }
    return matrix(rows, role);
}

std::string latexOf(const Sheet& sheet) {
    std::string latex;
    for (const Sheet::Row& row : sheet.rows) {
        for (const Figure& figure : row.figures) {
            for (const Statement& statement : figure.equations) {
                latex += statement.equation.empty()
                             ? ""
                             : R"(\[ )" + sourceOf(statement.equation) + " \\]\n";
            }
        }
    }
    return latex;
}

} // namespace lab
