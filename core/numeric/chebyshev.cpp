#include "core/numeric/chebyshev.h"

#include <cmath>
#include <numbers>

namespace lab {

std::vector<double> chebyshevNodes(int degree) {
    std::vector<double> nodes(degree + 1);
    for (int j = 0; j <= degree; ++j) {
        nodes[j] = std::sin(std::numbers::pi * (degree - 2 * j) / (2 * degree));
    }
    return nodes;
}

std::vector<double> chebyshevSeries(std::span<const double> values) {
    const int degree = static_cast<int>(values.size()) - 1;
    const std::vector<double> cosines = chebyshevNodes(degree);
    const auto endWeight = [degree](int j) { return j == 0 || j == degree ? 0.5 : 1.0; };

    std::vector<double> series(values.size());
    for (int k = 0; k <= degree; ++k) {
        for (int j = 0; j <= degree; ++j) {
            const int angle = j * k % (2 * degree);
            series[k] += endWeight(j) * values[j] * cosines[std::min(angle, 2 * degree - angle)];
        }
        series[k] *= endWeight(k) * 2 / degree;
    }
    return series;
}

} // namespace lab
