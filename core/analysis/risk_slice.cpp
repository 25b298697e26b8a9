#include "core/analysis/risk_slice.h"

#include "core/numeric/order.h"

#include <algorithm>
#include <array>

namespace lab {

Interval Curvature::eigenvalues(bool oneDimension) const {
    if (oneDimension) {
        return {xx, xx};
    }
    // The one nearer 0 comes from the determinant, which loses fewer digits.
    const double mean = (xx + yy) / 2;
    const double far = mean + std::copysign(std::hypot((xx - yy) / 2, xy), mean);
    return Interval{}.including(far).including(far == 0 ? 0 : (xx * yy - xy * xy) / far);
}

Curvature::Kind Curvature::kind(bool oneDimension) const {
    const double determinant = oneDimension ? std::abs(xx) : xx * yy - xy * xy;
    const double noise = oneDimension ? 0 : 1e-13 * std::abs(xx * yy);
    if (determinant < -noise) {
        return Indefinite;
    }
    if (xx + yy < 0) {
        return Negative;
    }
    return determinant > noise ? PositiveDefinite : Semidefinite;
}

RiskSlice::RiskSlice(const Sample& sample, std::shared_ptr<const Family> assumed, const Fit& fit)
    : plane(planeThrough(fit, true)),
      family(std::move(assumed)),
      scale(fit.scale.value_or(0) > 0 ? *fit.scale : 1),
      unit(unitRidges(sample, *family, plane)) {}

double RiskSlice::count() const {
    return family->properties().bounded ? 1 : static_cast<double>(unit.size());
}

Ridges RiskSlice::subset(std::span<const std::size_t> rows) const {
    Ridges some;
    for (const std::size_t row : rows) {
        some.z.push_back(unit.z[row]);
        some.across.push_back(unit.across[row]);
        some.up.push_back(unit.up[row]);
    }
    return some;
}

RiskTerms RiskSlice::termsOf(const Ridges& ridges, Point place) const {
    const Point offset{place.x - plane.origin.x, place.y - plane.origin.y};
    const auto residual = [&](std::size_t i) {
        return ridges.z[i] - ridges.across[i] * offset.x - ridges.up[i] * offset.y;
    };

    RiskTerms sums{place};
    if (family->properties().bounded) {
        for (std::size_t i = 0; i < ridges.size(); ++i) {
            if (const double r = residual(i); std::abs(r) > sums.risk) {
                sums.risk = std::abs(r);
                sums.gradient = {-std::copysign(1.0, r) * ridges.across[i],
                                 -std::copysign(1.0, r) * ridges.up[i]};
            }
        }
        return sums;
    }

    const double factor = family->riskPerLoss(scale);
    const double precision = 1 / scale;
    std::array<std::array<double, 512>, 3> blocks{};
    auto& [z, slopes, curvatures] = blocks;
    for (std::size_t first = 0; first < ridges.size(); first += z.size()) {
        const std::size_t size = std::min(z.size(), ridges.size() - first);
        for (std::size_t k = 0; k < size; ++k) {
            z[k] = residual(first + k) * precision;
        }
        sums.risk += factor * family->totalLoss({z.data(), size});
        family->derivatives({z.data(), size}, slopes.data(), curvatures.data());

        for (std::size_t k = 0; k < size; ++k) {
            const double a = ridges.across[first + k] * precision;
            const double b = ridges.up[first + k] * precision;
            sums.gradient.x -= factor * slopes[k] * a;
            sums.gradient.y -= factor * slopes[k] * b;
            sums.hessian.xx += factor * curvatures[k] * a * a;
            sums.hessian.xy += factor * curvatures[k] * a * b;
            sums.hessian.yy += factor * curvatures[k] * b * b;
        }
    }
    return sums;
}

RiskTerms RiskSlice::at(Point place) const {
    return termsOf(unit, place);
}

Point RiskSlice::gradientFrom(Point place, std::span<const std::size_t> rows) const {
    const Point gradient = termsOf(subset(rows), place).gradient;
    const double weight =
        family->properties().bounded ? 1 : count() / static_cast<double>(rows.size());
    return {weight * gradient.x, weight * gradient.y};
}

Grid RiskSlice::over(Window window, int columns, int rows) const {
    const bool bounded = family->properties().bounded;
    Ridges ridges = bounded ? unit : subset(spreadRows(unit.size(), pictureRows));
    const Point offset{window.x.centre() - plane.origin.x, window.y.centre() - plane.origin.y};
    for (std::size_t i = 0; i < ridges.size(); ++i) {
        ridges.z[i] = (ridges.z[i] - ridges.across[i] * offset.x - ridges.up[i] * offset.y) / scale;
        ridges.across[i] *= window.x.width() / 2 / scale;
        ridges.up[i] *= window.y.width() / 2 / scale;
    }

    Grid grid{columns, rows};
    if (bounded) {
        setLargest(grid, ridges);
    } else {
        const double rise = lossAt(*family, ridges, {1, 0}) - lossAt(*family, ridges, {0, 0});
        addLoss(grid, *family, ridges,
                1e-3 * (std::isfinite(rise) ? std::max(1.0, std::abs(rise)) : 1));
    }

    const double factor =
        bounded ? scale : family->riskPerLoss(scale) * count() / static_cast<double>(ridges.size());
    for (double& value : grid.values) {
        value *= factor;
    }
    return grid;
}

} // namespace lab
