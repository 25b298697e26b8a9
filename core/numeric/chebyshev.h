#pragma once

#include <span>
#include <vector>

namespace lab {

/// The degree + 1 extrema of the Chebyshev polynomial, from 1 down to −1.
/// Doubling the degree keeps every node.
std::vector<double> chebyshevNodes(int degree);

/// The series that interpolates values given at `chebyshevNodes`.
std::vector<double> chebyshevSeries(std::span<const double> values);

/// The series at t in [−1, 1], by Clenshaw's recurrence.
inline double chebyshevValue(std::span<const double> series, double t) {
    double next = 0;
    double afterNext = 0;
    for (std::size_t k = series.size() - 1; k > 0; --k) {
        const double current = (series[k] - afterNext) + 2 * t * next;
        afterNext = next;
        next = current;
    }
    return series[0] + t * next - afterNext;
}

} // namespace lab
