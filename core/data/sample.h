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

    Sample subset(const std::vector<std::size_t>& rows) const {
        Sample some{std::vector<Column>(features.size()), {}, featureNames, responseName};
        for (const std::size_t row : rows) {
            for (std::size_t j = 0; j < features.size(); ++j) {
                some.features[j].push_back(features[j][row]);
            }
            some.y.push_back(y[row]);
        }
        return some;
    }

    bool operator==(const Sample&) const = default;
};

} // namespace lab
