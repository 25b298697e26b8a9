#pragma once

#include "core/data/edits.h"
#include "core/data/simulation.h"
#include "core/fit/fit.h"
#include "core/numeric/polygon.h"

#include <map>
#include <optional>

namespace lab {

struct Dataset;

/// What is assumed.
struct Model {
    bool matchNoise = true;
    FamilyChoice loss; ///< In use unless `matchNoise`.
    bool fixScale = false;
    double fixedScale = 1; ///< In use if `fixScale`.
    Terms terms;

    FitOptions fitOptions() const {
        return {terms, fixScale ? std::optional(fixedScale) : std::nullopt};
    }

    bool operator==(const Model&) const = default;
};

/// The user's own guess. Its scale counts only where the surface is over the scale.
struct Guess {
    double intercept = 0;
    double slope = 0;
    double scale = 1;

    double at(double x) const { return intercept + slope * x; }

    bool operator==(const Guess&) const = default;
};

enum class Method { Gradient, Stochastic, Newton };

struct Optimiser {
    Method method = Method::Gradient;
    double rate = 0.02; ///< Multiplies the gradient of the mean risk.
    std::size_t batch = 5;
    std::optional<Point> start;

    bool operator==(const Optimiser&) const = default;
};

enum class Quantity { Nll, LogLikelihood, Likelihood };

/// θ, n and a risk that is a sum; or w, m and a risk that is a mean.
enum class Symbols { Theta, Weights };

/// What is shown.
struct Display {
    bool yourLine = false;
    std::optional<Guess>
        guess; ///< Until it is moved, your line lies flat: at 0, or else amid the data.
    bool fit = true;
    bool truth = true;
    bool losses = false;
    std::optional<FamilyChoice> pinned; ///< A second loss, fitted to the same data.
    Quantity quantity = Quantity::Nll;
    bool relief = false;    ///< The surface in three dimensions.
    bool everyLine = false; ///< Of the derivation.
    Symbols symbols = Symbols::Theta;
    std::vector<const FamilyKind*> overlays; ///< Drawn beside the model's loss.

    bool operator==(const Display&) const = default;
};

enum class Page { Explore, Derive, Optimise, Density };

inline constexpr int derivationLines = 7;
inline constexpr int descentSteps = 100;

/// Where the user is looking. Undo leaves this alone.
struct Viewpoint {
    Page page = Page::Explore;
    std::string enlarged;                ///< The view that fills the page, if any.
    std::map<std::string, Window> zooms; ///< By view.
    std::optional<std::size_t> point;    ///< The one that is lit up.
    double turn = 35;                    ///< Of the three-dimensional surface, in degrees.
    double tilt = 28;
    int line = 1;     ///< Of the derivation.
    double probe = 0; ///< Where its numbers are taken: from −1 to 1 across its curve.
    int step = 0;     ///< Of the optimiser.

    std::optional<Window> zoom(const std::string& view) const {
        return zooms.contains(view) ? std::optional(zooms.at(view)) : std::nullopt;
    }

    bool operator==(const Viewpoint&) const = default;
};

/// Everything that decides a picture. A plain value: copy it, compare it, keep it for undo.
struct Scene {
    World world;
    std::shared_ptr<const Dataset> data; ///< If set, it takes the world's place.
    Edits edits;
    Typed typed; ///< Each choice of the typed family holds a copy.
    Model model;
    Optimiser optimiser;
    Display display;
    Viewpoint viewpoint;

    const FamilyChoice& assumed() const { return model.matchNoise ? world.noise : model.loss; }

    std::size_t features() const;
    /// Before any edits.
    std::size_t rows() const;

    /// Whether a straight line, or with degree 0 a density, can be drawn by hand.
    bool takesGuess() const {
        return (features() <= 1 || model.terms.degree == 0) && !assumed().kind->labels;
    }

    bool operator==(const Scene&) const = default;
};

} // namespace lab
