#include "core/analysis/contours.h"
#include "core/analysis/surface.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

/// Half the 95% point of χ², with one degree of freedom and with two.
constexpr double oneFreedom = 1.9207;
constexpr double twoFreedoms = 2.9957;

/// Σθⱼ²/2s² at each node. The coefficients are linear in the place.
Grid penaltyOver(const Surface& surface, const Fit& fit, double prior) {
    const Plane& plane = surface.plane;
    const Basis& basis = plane.centre.basis;
    const std::vector<double> across = basis.coefficients(plane.across);
    const std::vector<double> up =
        plane.overScale() ? Column(across.size()) : basis.coefficients(plane.up);

    Grid grid{surface.nll.columns, surface.nll.rows};
    const std::vector<double> xs = evenlySpaced(surface.window.x, grid.columns);
    const std::vector<double> ys = evenlySpaced(surface.window.y, grid.rows);
    for (std::size_t j = basis.terms().intercept ? 1 : 0; j < across.size(); ++j) {
        for (int row = 0; row < grid.rows; ++row) {
            for (int column = 0; column < grid.columns; ++column) {
                const double z = (fit.coefficients[j] + across[j] * (xs[column] - plane.origin.x) +
                                  up[j] * (ys[row] - plane.origin.y)) /
                                 prior;
                grid.at(column, row) += z * z / 2;
            }
        }
    }
    return grid;
}

/// Room for the posterior and, where the plane holds every model, the likelihood and θ = 0.
Window windowFor(const Surface& surface, const Sample& sample, const Family& family, const Fit& fit,
                 const FitOptions& options) {
    const Plane& plane = surface.plane;
    const auto around = [&](const Plane& centred, double reach) {
        const double unit =
            reach * surface.scale * family.unitError() * (family.properties().labels ? 2 : 1);
        return Window::around(centred.origin,
                              {unit * centred.unitErrors.x, unit * centred.unitErrors.y});
    };
    Window window = around(plane, 5);
    if (const Fit likeliest = lab::fit(sample, family, {options.terms, options.fixedScale});
        likeliest.hasEstimate() && fit.coefficients.size() <= 2) {
        const Window other = around(planeThrough(likeliest, plane.pivot != 0), 3.2);
        window = {window.x.including(other.x).including(0).padded(0.05),
                  window.y.including(other.y)};
    }
    if (plane.overScale()) {
        window.y = {surface.scale / 2, 2 * surface.scale};
    }
    return window;
}

} // namespace

Surface computePosterior(const Sample& sample, const Family& family, const Fit& fit,
                         const FitOptions& fitOptions, const SurfaceOptions& options) {
    Surface surface{.plane = planeThrough(fit, options.mayPivot, options.axes),
                    .nll = {options.grid, options.grid},
                    .scale = fit.scale.value_or(1)};
    surface.window =
        options.window ? *options.window : windowFor(surface, sample, family, fit, fitOptions);
    evaluate(surface, sample, family);

    const Grid penalty = penaltyOver(surface, fit, *fitOptions.prior);
    Beliefs& beliefs = surface.beliefs.emplace(Beliefs{surface.nll});
    std::ranges::transform(surface.nll.values, penalty.values, surface.nll.values.begin(),
                           std::plus());
    surface.best = *fit.nll + penaltyOf(fit, *fitOptions.prior);
    surface.best = std::min(surface.best, std::ranges::min(surface.nll.values));

    const auto linesAt = [&](const Grid& grid, double level) {
        return contourLines(grid, level, surface.window.x, surface.window.y);
    };
    const std::size_t penalised = fit.coefficients.size() - (fitOptions.terms.intercept ? 1 : 0);
    beliefs.prior = linesAt(
        penalty, penalised == 1 ? oneFreedom : std::ranges::min(penalty.values) + twoFreedoms);
    beliefs.likelihood = linesAt(beliefs.nll, std::ranges::min(beliefs.nll.values) + twoFreedoms);
    beliefs.posterior = linesAt(surface.nll, surface.best + twoFreedoms);
    return surface;
}

} // namespace lab
