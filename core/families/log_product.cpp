#include "core/families/log_product.h"

#include "core/numeric/vectorised.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lab {
namespace {

constexpr std::size_t lanes = 8;

LAB_VECTORISED double logOfProduct(std::span<const double> z, double weight) {
    std::array<double, lanes> products{};
    products.fill(1);

    std::size_t i = 0;
    for (; i + lanes <= z.size(); i += lanes) {
#pragma omp simd
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            products[lane] *= 1 + weight * z[i + lane] * z[i + lane];
        }
    }
    for (; i < z.size(); ++i) {
        products[i % lanes] *= 1 + weight * z[i] * z[i];
    }

    double total = 0;
    for (std::size_t lane = 0; lane < lanes; lane += 2) {
        total += std::log(products[lane] * products[lane + 1]);
    }
    return total;
}

} // namespace

double sumLogOnePlusSquares(std::span<const double> z, double weight) {
    if (z.size() == 1) {
        return std::log1p(weight * z[0] * z[0]);
    }

    if (z.size() <= 1024) {
        const double total = logOfProduct(z, weight);
        if (!std::isinf(total)) {
            return total;
        }
    }

    // Too long, or the product overflowed.
    const std::size_t half = z.size() / 2;
    return sumLogOnePlusSquares(z.first(half), weight) +
           sumLogOnePlusSquares(z.subspan(half), weight);
}

} // namespace lab
