#pragma once

#include "core/analysis/plane.h"
#include "core/analysis/ridge_sum.h"
#include "core/numeric/polygon.h"

#include <cmath>

namespace lab {

/// The edge of a likelihood-ratio region.
struct Contour {
    double confidence = 0;
    double excess = 0; ///< How far its NLL lies above the best.
    std::vector<Polyline> lines{};
};

/// Under a prior: the three regions that each hold about 95%, and the NLL without the prior.
struct Beliefs {
    Grid nll;
    std::vector<Polyline> prior{};
    std::vector<Polyline> likelihood{};
    std::vector<Polyline> posterior{};
};

/// The NLL over a window of a plane; under a prior, the NLL plus its penalty.
struct Surface {
    Plane plane;
    Window window{};
    Grid nll{};       ///< ∞ where the data are impossible.
    double scale = 0; ///< σ, held throughout, unless the plane is over the scale.
    double best = 0;
    double ceiling = 12; ///< Above best + ceiling, the likelihood is too low to matter.

    std::vector<Contour> contours{};    ///< None for bounded noise.
    std::vector<Polyline> outerLines{}; ///< Further level lines, where the window is wide.
    bool exactContours = false;

    Polyline possible{};  ///< For bounded noise, the models under which the data can occur.
    bool widened = false; ///< For bounded noise, σ is held above the fit's.

    std::optional<Beliefs> beliefs{};

    double likelihoodRatio(double value) const { return std::exp(best - value); }
};

struct SurfaceOptions {
    int grid = 128;
    bool mayPivot = true;
    std::optional<Window> window{}; ///< By default it is fitted around the contours.
    bool wide = false;              ///< Three times that, to leave room for a guess.
    PlaneAxes axes{};

    bool operator==(const SurfaceOptions&) const = default;
};

/// Needs a fit with a likelihood.
Surface computeSurface(const Sample& sample, const Family& family, const Fit& fit,
                       const FitOptions& fitOptions, const SurfaceOptions& options = {});

/// The same under a prior, for its MAP estimate.
Surface computePosterior(const Sample& sample, const Family& family, const Fit& fit,
                         const FitOptions& fitOptions, const SurfaceOptions& options);

/// Fills the grid with the NLL over the surface's window.
void evaluate(Surface& surface, const Sample& sample, const Family& family);

} // namespace lab
