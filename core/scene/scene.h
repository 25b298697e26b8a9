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

    bool usePrior = false;
    double prior = 0.1; ///< In use if `usePrior`.

    bool hasPrior() const { return usePrior && terms.degree > 0; }

    /// A prior holds σ too: were it free, a fit through every point would win at σ = 0.
    bool holdsScale() const { return fixScale || hasPrior(); }

    FitOptions fitOptions() const {
        return {terms, holdsScale() ? std::optional(fixedScale) : std::nullopt,
                hasPrior() ? std::optional(prior) : std::nullopt};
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

/// How much the Repeat page draws, and what it compares.
struct Repetition {

    std::size_t mapSamples = 1000;         ///< For each noise, in the map of noise against loss.
    std::vector<const FamilyKind*> losses; ///< If empty: the model's, L2 and L1.

    bool operator==(const Repetition&) const = default;
};

/// The game of guessing the world's noise.
enum class Mystery { Off, Hidden, Revealed };

/// What stands beside the residuals on the Explore page.
enum class Check { Qq, Fitted, Weights };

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
    bool density = true;                ///< The assumed one, beside the data.
    std::optional<FamilyChoice> pinned; ///< A second loss, fitted to the same data.
    Quantity quantity = Quantity::Nll;
    bool relief = false;    ///< The surface in three dimensions.
    bool everyLine = false; ///< Of the derivation.
    Symbols symbols = Symbols::Theta;
    std::vector<const FamilyKind*> overlays; ///< Drawn beside the model's loss.
    Mystery mystery = Mystery::Off;
    Check check = Check::Qq;
    PlaneAxes axes; ///< Of the surface, where there are more than two coefficients.

    bool operator==(const Display&) const = default;
};

enum class Page { Explore, Derive, Optimise, Density, Repeat };
enum class Topic { Sampling, Efficiency, Noise, Assumptions, LittleData };

inline constexpr int derivationLines = 7;
inline constexpr int descentSteps = 100;

/// Where the user is looking. Undo leaves this alone.
struct Viewpoint {
    Page page = Page::Explore;
    Topic topic = Topic::Sampling;       ///< Of the Repeat page.
    std::size_t samples = 25;            ///< How many have been repeated.
    bool stopped = false;                ///< An experiment waits where it is.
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
    double holdOut = 0;                  ///< The share of its rows that is kept back for testing.
    Edits edits;
    Typed typed; ///< Each choice of the typed family holds a copy.
    Model model;
    Optimiser optimiser;
    Repetition repetition;
    Display display;
    Viewpoint viewpoint;

    const FamilyChoice& assumed() const { return model.matchNoise ? world.noise : model.loss; }

    std::size_t features() const;

    std::size_t coefficients() const { return model.terms.count(features()); }

    /// The losses of the repeated experiment, with the shapes that the scene has for them.
    std::vector<FamilyChoice> compared() const;

    /// Whether the data are the user's own, and so perhaps private.
    bool hasImportedData() const;

    /// Takes other data, or with null the world, and drops what only suited the old.
    void useData(std::shared_ptr<const Dataset> dataset);

    /// Before any edits, and without those held out.
    std::size_t rows() const;

    /// Whether a straight line, or with degree 0 a density, can be drawn by hand.
    bool takesGuess() const {
        return (features() <= 1 || model.terms.degree == 0) && !assumed().kind->labels;
    }

    bool operator==(const Scene&) const = default;
};

} // namespace lab
