#pragma once

#include "core/analysis/derivation.h"
#include "core/analysis/descent.h"
#include "core/analysis/histogram.h"
#include "core/analysis/loss_profile.h"
#include "core/analysis/needs.h"
#include "core/analysis/normal_equation.h"
#include "core/analysis/qq.h"
#include "core/analysis/surface.h"
#include "core/experiments/experiments.h"
#include "core/scene/scene.h"

namespace lab {

/// The fit and what goes with it at no great cost.
struct Fitted {
    Fit fit;
    Column residuals{};               ///< Margins, for labels. Empty with no estimate.
    Column predictions{};             ///< Only with several features.
    Window extent{};                  ///< Of the bulk of the data: x (or the predictions) and y.
    std::optional<double> truthNll{}; ///< Of the true line and scale, under the assumed family.
    std::optional<double> testMse{};  ///< On the rows held out.
};

/// Your line, judged as the surface would: at the fit's σ, unless it has one of its own.
struct Guessed {
    Guess guess;
    double nll = 0;
    double risk = 0;
};

/// How the residuals compare with the assumed family at the fitted scale.
struct ResidualCheck {
    Column sorted;
    std::vector<std::size_t> points; ///< Which has each rank; empty if there are too many to pick.
    Histogram histogram;
    std::shared_ptr<const QqFrame> frame;
    QqVerdict verdict = QqVerdict::TooFew;
};

/// The numbers behind a scene's pictures. Immutable; analyses share the parts that an edit left
/// alone.
struct Analysis {
    Scene scene;
    Needs needs;
    std::shared_ptr<const Family> family; ///< The assumed one.
    std::shared_ptr<const Draws> draws{};
    std::shared_ptr<const Sample> original{}; ///< Before any edits.
    std::shared_ptr<const Sample> sample{};
    std::shared_ptr<const Sample> heldOut{}; ///< Of the user's data, if any is.
    std::shared_ptr<const Fitted> fitted{};
    std::shared_ptr<const Fit> pinned{};
    std::optional<Guessed> guessed{};
    std::shared_ptr<const Surface> surface{};       ///< If needed, and the fit has a likelihood.
    std::shared_ptr<const ResidualCheck> check{};   ///< If needed, and the fit has a density.
    std::shared_ptr<const Derivation> derivation{}; ///< If needed, and the fit has a likelihood.
    std::shared_ptr<const Landscape> landscape{};   ///< If needed, and the fit has a risk.
    std::shared_ptr<const Descent> descent{};
    std::shared_ptr<const NormalEquation> normal{}; ///< If needed, for L2.
    std::shared_ptr<const LossProfile> profile{};
    Experiments experiments{};

    /// Why the scene cannot be fitted. If set, only the profile is there.
    std::string obstacle{};

    const Fit& fit() const { return fitted->fit; }

    double scale() const { return fit().scale.value_or(0); }

    const FamilyKind& kind() const { return *scene.assumed().kind; }

    bool labels() const { return kind().labels; }

    bool isUnderWay() const { return !experiments.finished() && !scene.viewpoint.stopped; }

    /// The world that made the data, or null for the user's own.
    const World* truth() const { return scene.data ? nullptr : &scene.world; }

    /// Empty if there is no truth, or the model has no such coefficient.
    std::optional<double> trueCoefficient(std::size_t index) const;

    /// Where the truth lies on the surface, if it is one of the models there.
    std::optional<Point> truthOnSurface() const;

    /// The same for the fit of another loss.
    std::optional<Point> pinnedOnSurface() const;
};

/// The result never depends on `previous`, which only saves work. If the pace cuts
/// experiments short, analysing again with this result as `previous` carries them on.
Analysis analyse(const Scene& scene, Needs needs, const Analysis* previous = nullptr,
                 Pace pace = {});

/// Only as far as the scene's data, with its edits, and the family.
Analysis withSample(const Scene& scene);

} // namespace lab
