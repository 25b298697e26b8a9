#pragma once

#include "core/data/sample.h"
#include "core/numeric/interval.h"

#include <map>
#include <set>

namespace lab {

/// Changes by hand to a sample with at most one feature. Rows count in the original sample, and
/// those past its end are ignored. Points count in the edited one: the rows kept, then those added.
struct Edits {
    std::map<std::size_t, Point> moved;
    std::set<std::size_t> removed;
    std::vector<Point> added;

    bool empty() const { return *this == Edits{}; }

    /// `rows` is the size of the original sample.
    void move(std::size_t point, std::size_t rows, Point to);
    /// The last point stays.
    void remove(std::size_t point, std::size_t rows);

    Sample appliedTo(const Sample& original) const;

    bool operator==(const Edits&) const = default;
};

} // namespace lab
