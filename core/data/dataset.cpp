#include "core/data/dataset.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

using Columns = std::vector<const TableColumn*>;

template <class Test>
Columns columnsWhere(const Table& table, const Test& test) {
    Columns found;
    for (const TableColumn& column : table.columns) {
        if (test(column)) {
            found.push_back(&column);
        }
    }
    return found;
}

const TableColumn* find(const Table& table, std::string_view wanted) {
    wanted = trimmed(wanted);
    Columns found = columnsWhere(table, [&](const auto& column) { return column.name == wanted; });
    if (found.empty()) {
        found = columnsWhere(
            table, [&](const auto& column) { return lowerCase(column.name) == lowerCase(wanted); });
    }
    if (found.size() > 1) {
        throw InputError(fmt::format("Columns {} and {} are both called “{}”. Choose by number.",
                                     found[0] - table.columns.data() + 1,
                                     found[1] - table.columns.data() + 1, wanted));
    }
    if (!found.empty()) {
        return found.front();
    }

    const double number = parseNumber(wanted).value_or(0);
    if (number >= 1 && number <= static_cast<double>(table.columns.size()) &&
        number == std::floor(number)) {
        return &table.columns[static_cast<std::size_t>(number) - 1];
    }

    std::vector<std::string> names;
    for (const TableColumn& column : table.columns) {
        names.push_back(column.name);
    }
    throw InputError(
        fmt::format("There is no column “{}”. The columns are: {}.", wanted, joined(names)));
}

/// A column with no name beside named ones holds row numbers, as R and pandas write them.
Columns defaultCandidates(const Table& table) {
    Columns named = columnsWhere(table, [](const auto& c) { return c.numeric && c.named; });
    return named.size() >= 2 ? named : columnsWhere(table, [](const auto& c) { return c.numeric; });
}

/// The features, then the response.
Columns resolve(const Table& table, const ColumnChoice& choice) {
    Columns used;
    for (const std::string& name : choice.x) {
        used.push_back(find(table, name));
    }

    Columns unused = defaultCandidates(table);
    std::erase_if(unused, [&](const auto* column) { return std::ranges::contains(used, column); });
    if (choice.y.empty() && unused.empty()) {
        throw InputError("No column of numbers is left for y.");
    }
    const TableColumn* response = choice.y.empty() ? unused.back() : find(table, choice.y);
    std::erase(unused, response);

    if (used.empty() && choice.needsX) {
        if (unused.empty()) {
            const Columns faulty =
                columnsWhere(table, [](const auto& c) { return !c.fault.empty(); });
            throw InputError(
                fmt::format("“{}” is the only column of numbers, and a line needs an x "
                            "too; degree 0 does not. {}",
                            response->name, faulty.empty() ? "" : faulty[0]->fault));
        }
        used.push_back(unused.front());
    }
    used.push_back(response);
    return used;
}

} // namespace

std::string describe(const Dataset& dataset) {
    const Sample& sample = dataset.sample;
    std::string text = fmt::format("{}: {}{}{}, {}.", dataset.title, sample.responseName,
                                   sample.features.empty() ? "" : " against ",
                                   joined(sample.featureNames), countOf(sample.size(), "row"));
    if (dataset.rowsLeftOut > 0) {
        text +=
            fmt::format(" Left out: {} with a missing value.", countOf(dataset.rowsLeftOut, "row"));
    }
    return text;
}

bool hasLabels(const Sample& sample) {
    return std::ranges::all_of(sample.y, [](double y) { return y == 0 || y == 1; });
}

std::vector<std::size_t> resolveColumns(const Table& table, const ColumnChoice& choice) {
    std::vector<std::size_t> indices;
    for (const TableColumn* column : resolve(table, choice)) {
        indices.push_back(column - table.columns.data());
    }
    return indices;
}

Dataset takeColumns(const Table& table, const std::vector<std::size_t>& indices) {
    if (indices.size() > limits::features + 1) {
        throw InputError(fmt::format("{} x columns are past the limit of {}.", indices.size() - 1,
                                     limits::features));
    }
    Columns used;
    for (const std::size_t index : indices) {
        used.push_back(&table.columns.at(index));
    }

    std::vector<bool> complete(table.rows(), true);
    for (const TableColumn* column : used) {
        if (!column->fault.empty()) {
            throw InputError(column->fault);
        }
        for (std::size_t i = 0; i < complete.size(); ++i) {
            if (std::isnan(column->values[i])) {
                complete[i] = false;
            }
        }
    }

    const auto kept = static_cast<std::size_t>(std::count(complete.begin(), complete.end(), true));
    if (kept == 0) {
        throw InputError("No row has a number in every chosen column.");
    }

    Dataset dataset{.sample = {.featureNames = {}}, .rowsLeftOut = table.rows() - kept};
    Sample& sample = dataset.sample;
    for (const TableColumn* column : used) {
        sample.featureNames.push_back(column->name);
        Column& values = sample.features.emplace_back();
        values.reserve(kept);
        for (std::size_t i = 0; i < complete.size(); ++i) {
            if (complete[i]) {
                values.push_back(column->values[i]);
            }
        }
    }

    sample.y = std::move(sample.features.back());
    sample.responseName = sample.featureNames.back();
    sample.features.pop_back();
    sample.featureNames.pop_back();
    return dataset;
}

} // namespace lab
