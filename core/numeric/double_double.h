#pragma once

#include <cmath>

namespace lab {

/// The unevaluated sum of two doubles: about 32 digits (Dekker, 1971).
struct DoubleDouble {
    double high = 0;
    double low = 0;
};

inline DoubleDouble exactSum(double a, double b) {
    const double sum = a + b;
    const double part = sum - a;
    return {sum, (a - (sum - part)) + (b - part)};
}

inline DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble sum = exactSum(a.high, b.high);
    return {sum.high, sum.low + (a.low + b.low)};
}

inline DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const double product = a.high * b.high;
    return {product, std::fma(a.high, b.high, -product) + (a.high * b.low + a.low * b.high)};
}

inline double rounded(DoubleDouble a) {
    return a.high + a.low;
}

} // namespace lab
