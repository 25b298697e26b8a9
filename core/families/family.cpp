#include "core/families/family.h"

#include "core/numeric/special.h"

#include <array>
#include <cmath>

namespace lab {

double Family::scaledLoss(std::span<const double> residuals, double scale) const {
    std::array<double, 1024> z; // NOLINT(*-member-init): each block is filled before it is read
    const double precision = 1 / scale;

    double total = 0;
    for (std::size_t first = 0; first < residuals.size(); first += z.size()) {
        const std::size_t count = std::min(z.size(), residuals.size() - first);
        for (std::size_t i = 0; i < count; ++i) {
            z[i] = residuals[first + i] * precision;
        }
        total += totalLoss({z.data(), count});
    }
    return total;
}

double Family::density(double residual, double scale) const {
    return std::exp(-negativeLogDensity(residual, scale));
}

double Family::negativeLogDensity(double residual, double scale) const {
    return std::log(scale) + logNormaliser() + loss(residual / scale);
}

double Family::negativeLogLikelihood(std::span<const double> residuals, double scale) const {
    const auto n = static_cast<double>(residuals.size());
    return n * (std::log(scale) + logNormaliser()) + scaledLoss(residuals, scale);
}

double Family::risk(std::span<const double> residuals, double scale) const {
    if (declared.bounded) {
        double largest = 0;
        for (const double residual : residuals) {
            largest = std::max(largest, std::abs(residual));
        }
        return largest;
    }
    return scaleFree() ? declared.homogeneity * totalLoss(residuals) : scaledLoss(residuals, scale);
}

double Family::riskPerLoss(double scale) const {
    return declared.homogeneity > 0 ? declared.homogeneity * std::pow(scale, declared.homogeneity)
                                    : 1;
}

double Family::bestScale(std::span<const double> residuals, double near) const {
    if (declared.bounded) {
        return risk(residuals, near);
    }
    if (const double power = declared.homogeneity; power > 0) {
        return near *
               std::pow(power * scaledLoss(residuals, near) / static_cast<double>(residuals.size()),
                        1 / power);
    }

    const auto nll = [&](double logRatio) {
        return negativeLogLikelihood(residuals, near * std::exp(logRatio));
    };
    return near * std::exp(minimumOf(nll, {-8, 8}));
}

double Family::unitError() const {
    return std::isfinite(information()) ? 1 / std::sqrt(information())
                                        : quantile(0.75) - quantile(0.25);
}

} // namespace lab
