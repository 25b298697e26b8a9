#include "core/analysis/surface.h"

#include "core/analysis/contours.h"
#include "core/numeric/order.h"

#include <cmath>
#include <ranges>

namespace lab {
namespace {

double constantPart(const Sample& sample, const Family& family, double scale) {
    return static_cast<double>(sample.size()) * (std::log(scale) + family.logNormaliser());
}

/// A window so wide that the NLL rises by hundreds needs no thousandths.
double toleranceOf(const Surface& surface) {
    return surface.ceiling < 100 ? 1e-3 : 2e-3 * surface.ceiling;
}

void evaluateOverCoefficients(Surface& surface, const Sample& sample, const Family& family) {
    std::ranges::fill(surface.nll.values, constantPart(sample, family, surface.scale));
    addLoss(surface.nll, family,
            ridgesOver(sample, family, surface.plane, surface.window, surface.scale),
            toleranceOf(surface));
}

/// One line of losses for each scale, or for a homogeneous loss one line for all.
void evaluateOverScale(Surface& surface, const Sample& sample, const Family& family) {
    const double power = family.properties().homogeneity;
    const std::vector<double> scales = evenlySpaced(surface.window.y, surface.nll.rows);

    Grid line;
    double lineScale = 0;
    for (int row = 0; row < surface.nll.rows; ++row) {
        const double scale = scales[row];
        if (scale > 0 && (lineScale == 0 || power == 0)) {
            Ridges ridges = ridgesOver(sample, family, surface.plane, surface.window, scale);
            std::swap(ridges.across, ridges.up);
            line = {1, surface.nll.columns};
            lineScale = scale;
            addLoss(line, family, ridges, toleranceOf(surface));
        }

        const double factor = std::pow(lineScale / scale, power);
        const double constant = constantPart(sample, family, scale);
        for (int column = 0; column < surface.nll.columns; ++column) {
            surface.nll.at(column, row) =
                scale > 0 ? constant + factor * line.values[column] : infinity;
        }
    }
}

/// The window that shows the outer contour with a margin, if the present one does not.
std::optional<Window> betterWindow(const Surface& surface) {
    Window region = Window{}.including(surface.plane.origin);
    for (const Polyline& line : surface.contours.back().lines) {
        for (const Point point : line) {
            region = region.including(point);
        }
    }

    const bool allInside = surface.nll.values[0] < surface.best + surface.contours.back().excess &&
                           surface.contours.back().lines.empty();
    if (allInside) {
        region = surface.window;
    }
    const auto adjusted = [](Interval shown, Interval needed) {
        if (shown.shareOf(needed.low) < 0.02 || shown.shareOf(needed.high) > 0.98) {
            return shown.including(needed.padded(0.5));
        }
        if (needed.width() < 0.3 * shown.width()) {
            const double margin = std::max(0.3 * needed.width(), 0.02 * shown.width());
            return Interval{needed.low - margin, needed.high + margin};
        }
        return shown;
    };

    Window better{adjusted(surface.window.x, region.x), adjusted(surface.window.y, region.y)};
    if (surface.plane.overScale()) {
        better.y.low = std::max(better.y.low, surface.window.y.low / 2);
    }
    return better == surface.window ? std::nullopt : std::optional(better);
}

/// 2·excess is χ² with two degrees of freedom, approximately. For L2 with σ estimated,
/// (SSE/SSE₀ − 1)(n − p)/2 is exactly F(2, n − p). Both quantiles have closed forms.
void setLevels(Surface& surface, const Family& family, const Fit& fit, const FitOptions& options) {
    surface.exactContours = isQuadratic(family) && !surface.plane.overScale();
    const auto n = static_cast<double>(fit.n);
    const auto freedom = static_cast<double>(fit.n - fit.coefficients.size());

    for (const double confidence : {0.5, 0.95, 0.99}) {
        const double excess = -std::log1p(-confidence);
        const bool fromF = surface.exactContours && !options.fixedScale;
        surface.contours.push_back(
            {confidence, fromF ? n / 2 * std::expm1(2 * excess / freedom) : excess});
    }
    surface.ceiling = std::max(12.0, std::ceil(2 * surface.contours.back().excess));
}

Window firstWindow(const Surface& surface, const Family& family, const Fit& fit) {
    const Plane& plane = surface.plane;
    const double reach = std::sqrt(2 * surface.ceiling);
    const double unit = reach * surface.scale * family.unitError();

    Window window =
        Window::around(plane.origin, {unit * plane.unitErrors.x, unit * plane.unitErrors.y});
    if (plane.overScale()) {
        const double spread = reach / std::sqrt(1.5 * static_cast<double>(fit.n));
        window.y = {surface.scale * std::exp(-0.8 * spread), surface.scale * std::exp(spread)};
    }
    return window;
}

void fillUnbounded(Surface& surface, const Sample& sample, const Family& family, bool fitWindow) {
    for (int attempt = 0;; ++attempt) {
        evaluate(surface, sample, family);
        for (Contour& contour : surface.contours) {
            contour.lines = contourLines(surface.nll, surface.best + contour.excess,
                                         surface.window.x, surface.window.y);
        }

        const std::optional<Window> better = betterWindow(surface);
        if (!fitWindow || !better || attempt == 4) {
            return;
        }
        surface.window = *better;
    }
}

/// Over a window that was given, with colours and level lines that reach its edges.
void fillGiven(Surface& surface, const Sample& sample, const Family& family) {
    const Window window = surface.window;
    const auto excessAt = [&](Point place) {
        const double scale = surface.plane.overScale() ? place.y : surface.scale;
        return family.negativeLogLikelihood(
                   lossArguments(surface.plane.curveAt(place), sample, family), scale) -
               surface.best;
    };
    const double edge = excessAt({window.x.high, window.y.centre()});
    const double usual = surface.ceiling;
    surface.ceiling = edge > 2 * usual && std::isfinite(edge) ? roundStep(edge) : usual;

    fillUnbounded(surface, sample, family, false);
    for (const double share : {0.25, 0.5, 1.0, 1.75}) {
        if (surface.ceiling > usual && share * surface.ceiling > usual) {
            surface.outerLines.append_range(contourLines(surface.nll,
                                                         surface.best + share * surface.ceiling,
                                                         window.x, window.y) |
                                            std::views::as_rvalue);
        }
    }
}

/// Each point allows a strip of the plane; what all allow is a convex polygon.
Polyline possibleRegion(const Sample& sample, const Family& family, const Plane& plane,
                        Window window, double scale) {
    const Ridges ridges = ridgesOver(sample, family, plane, window, scale);
    const double widening = plane.overScale() ? window.y.width() / 2 / scale : 0;
    const double edge = plane.overScale() ? window.y.centre() / scale : 1;

    Polyline region = Window{{-1, 1}, {-1, 1}}.corners();
    for (std::size_t i = 0; i < ridges.size(); ++i) {
        for (const double side : {-1.0, 1.0}) {
            const Point normal{-side * ridges.across[i], -side * ridges.up[i] - widening};
            const double limit = edge - side * ridges.z[i];
            // A point that repeats another must not cut again by rounding alone, and add corners.
            const double beyond = limit + 1e-14 * (std::abs(normal.x) + std::abs(normal.y));
            if (std::ranges::any_of(
                    region, [&](Point p) { return normal.x * p.x + normal.y * p.y > beyond; })) {
                region = clipPolygon(region, normal, limit);
            }
        }
    }

    for (Point& point : region) {
        point = {window.x.at((point.x + 1) / 2), window.y.at((point.y + 1) / 2)};
    }
    return region;
}

void evaluatePossible(Surface& surface, const Sample& sample, const Family& family) {
    const std::vector<double> xs = evenlySpaced(surface.window.x, surface.nll.columns);
    const std::vector<double> ys = evenlySpaced(surface.window.y, surface.nll.rows);
    for (int row = 0; row < surface.nll.rows; ++row) {
        const Interval inside = sliceOf(surface.possible, ys[row]);
        const double nll =
            constantPart(sample, family, surface.plane.overScale() ? ys[row] : surface.scale);
        for (int column = 0; column < surface.nll.columns; ++column) {
            surface.nll.at(column, row) = inside.contains(xs[column]) ? nll : infinity;
        }
    }
}

void fillBounded(Surface& surface, const Sample& sample, const Family& family, const Fit& fit,
                 std::optional<Window> given) {
    const Plane& plane = surface.plane;
    const auto n = static_cast<double>(fit.n);
    surface.widened = !plane.overScale() && heldScale(family, fit) != surface.scale;
    if (surface.widened) {
        surface.scale = heldScale(family, fit);
        surface.best = constantPart(sample, family, surface.scale);
    }

    // Two possible fits differ by at most 2σ at each point, which bounds the region.
    const double highest = surface.scale * (plane.overScale() ? 1 + std::min(3.0, 14 / n) : 1);
    const double reach = 2 * highest * std::sqrt(n);
    Window outer =
        Window::around(plane.origin, {reach * plane.unitErrors.x, reach * plane.unitErrors.y});
    if (plane.overScale()) {
        outer.y = given ? given->y : Interval{0, highest};
    }
    surface.possible = possibleRegion(sample, family, plane, outer, surface.scale);

    Window fitted = boundsOf(surface.possible).including(plane.origin).padded(0.3);
    if (plane.overScale()) {
        fitted.y = fitted.y.within(outer.y);
    }
    surface.window = given.value_or(fitted);

    evaluatePossible(surface, sample, family);
}

} // namespace

void evaluate(Surface& surface, const Sample& sample, const Family& family) {
    if (family.properties().bounded) {
        surface.possible =
            possibleRegion(sample, family, surface.plane, surface.window, surface.scale);
        evaluatePossible(surface, sample, family);
    } else if (surface.plane.overScale()) {
        evaluateOverScale(surface, sample, family);
    } else {
        evaluateOverCoefficients(surface, sample, family);
    }
}

Surface computeSurface(const Sample& sample, const Family& family, const Fit& fit,
                       const FitOptions& fitOptions, const SurfaceOptions& options) {
    if (fitOptions.prior) {
        return computePosterior(sample, family, fit, fitOptions, options);
    }

    // Over the scale, the peak is that of the fit which estimates it.
    if (fit.coefficients.size() == 1 && fitOptions.fixedScale) {
        const FitOptions joint{fitOptions.terms};
        if (const Fit peak = lab::fit(sample, family, joint); peak.nll) {
            return computeSurface(sample, family, peak, joint, options);
        }
    }

    Surface surface{.plane = planeThrough(fit, options.mayPivot, options.axes),
                    .nll = {options.grid, options.grid},
                    .scale = fit.scale.value_or(1),
                    .best = fit.nll.value_or(0)};

    if (family.properties().bounded) {
        fillBounded(surface, sample, family, fit, options.window);
    } else {
        setLevels(surface, family, fit, fitOptions);
        surface.window = options.window.value_or(firstWindow(surface, family, fit));
        if (options.wide && !options.window) {
            const Interval y = surface.window.y;
            surface.window = surface.window.padded(1);
            surface.window.y.low =
                surface.plane.overScale() ? y.low * y.low / surface.scale : surface.window.y.low;
        }
        if (options.window || options.wide) {
            fillGiven(surface, sample, family);
        } else {
            fillUnbounded(surface, sample, family, true);
        }
    }
    return surface;
}

} // namespace lab
