#pragma once

#include "core/families/catalogue.h"
#include "core/numeric/vectorised.h"

#include <array>

namespace lab {

/// Gives a final family its loops over many points, with its own `terms` inlined into them.
template <class Concrete>
class FamilyOf : public Family {
public:
    double totalLoss(std::span<const double> z) const override { return sum(self(), z); }

    void derivatives(std::span<const double> z, double* slopes, double* curvatures) const override {
        differentiate(self(), z, slopes, curvatures);
    }

protected:
    // NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): a family may derive in two steps
    explicit FamilyOf(Properties properties) : Family(std::move(properties)) {}

private:
    const Concrete& self() const { return static_cast<const Concrete&>(*this); }

    LAB_VECTORISED static double sum(const Concrete& family, std::span<const double> z) {
        double total = 0;
#pragma omp simd reduction(+ : total)
        for (std::size_t i = 0; i < z.size(); ++i) { // NOLINT(modernize-loop-convert)
            total += family.terms(z[i]).value;
        }
        return total;
    }

    LAB_VECTORISED static void differentiate(const Concrete& family, std::span<const double> z,
                                             double* __restrict slopes,
                                             double* __restrict curvatures) {
        for (std::size_t i = 0; i < z.size(); ++i) {
            const LossTerms terms = family.terms(z[i]);
            slopes[i] = terms.slope;
            curvatures[i] = terms.curvature;
        }
    }
};

template <class Concrete>
std::shared_ptr<const Family> makeFamily([[maybe_unused]] double shape) {
    if constexpr (std::is_constructible_v<Concrete, double>) {
        return std::make_shared<Concrete>(shape);
    } else {
        return std::make_shared<Concrete>();
    }
}

/// −1, 0 or 1
inline double sign(double z) {
    return (z > 0 ? 1.0 : 0.0) - (z < 0 ? 1.0 : 0.0);
}

/// The CDF of a symmetric family, from its mass above |z|.
inline double cdfFromTail(double z, double tail) {
    return z < 0 ? tail : 1 - tail;
}

/// The quantile of a symmetric family, from the z ≥ 0 that has a given mass above it.
template <class TailInverse>
double quantileFromTail(double probability, const TailInverse& inverse) {
    return probability < 0.5 ? -inverse(probability) : inverse(1 - probability);
}

} // namespace lab
