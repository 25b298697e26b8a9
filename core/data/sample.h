#pragma once

#include <string>
#include <vector>

namespace lab {

using Column = std::vector<double>;

/// Observations to fit. Every value is finite, and every column is as long as `y`.
struct Sample {
    std::vector<Column> features{};
    Column y{};
    std::vector<std::string> featureNames{"x"};
    std::string responseName = "y";

    std::size_t size() const { return y.size(); }

    bool operator==(const Sample&) const = default;
};

} // namespace lab
