#include "core/data/edits.h"

#include <iterator>

namespace lab {
namespace {

/// The point's row, where added points continue past the last row.
std::size_t rowOf(const Edits& edits, std::size_t point, std::size_t rows) {
    for (const std::size_t gone : edits.removed) {
        point += gone <= point && gone < rows ? 1 : 0;
    }
    return point;
}

} // namespace

void Edits::move(std::size_t point, std::size_t rows, Point to) {
    const std::size_t row = rowOf(*this, point, rows);
    if (row < rows) {
        moved[row] = to;
    } else if (row - rows < added.size()) {
        added[row - rows] = to;
    }
}

void Edits::remove(std::size_t point, std::size_t rows) {
    if (rowOf(*this, 1, rows) >= rows + added.size()) {
        return;
    }

    const std::size_t row = rowOf(*this, point, rows);
    if (row < rows) {
        moved.erase(row);
        removed.insert(row);
    } else if (row - rows < added.size()) {
        added.erase(added.begin() + static_cast<std::ptrdiff_t>(row - rows));
    }
}

Sample Edits::appliedTo(const Sample& original) const {
    Sample sample = original;
    const auto edit = [&](Column& column, double Point::* coordinate) {
        for (const auto& [row, point] : moved) {
            if (row < column.size()) {
                column[row] = point.*coordinate;
            }
        }

        std::size_t kept = 0;
        auto gone = removed.begin();
        for (std::size_t row = 0; row < column.size(); ++row) {
            if (gone != removed.end() && *gone == row) {
                ++gone;
            } else {
                column[kept++] = column[row];
            }
        }
        column.resize(kept == 0 && added.empty() ? 1 : kept);

        for (const Point point : added) {
            column.push_back(point.*coordinate);
        }
    };

    edit(sample.y, &Point::y);
    if (!sample.features.empty()) {
        edit(sample.features[0], &Point::x);
    }
    return sample;
}

} // namespace lab
