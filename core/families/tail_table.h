#pragma once

#include <array>
#include <functional>
#include <mutex>
#include <vector>

namespace lab {

/// A fast copy of a slow inverse tail function on (0, ½], right to about 13 digits.
///
/// It interpolates on panels that halve towards 0 and towards ½, the two places where such a
/// function may be singular. A panel is made when it is first needed.
class TailTable {
public:
    explicit TailTable(std::function<double(double)> function) : exact(std::move(function)) {}

    double operator()(double tail) const;

private:
    struct Panel {
        std::once_flag made;
        std::vector<double> series;
    };

    static constexpr int depth = 12;

    std::function<double(double)> exact;
    mutable std::array<std::array<Panel, depth>, 2> panels;
};

} // namespace lab
