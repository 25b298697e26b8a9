#pragma once

#include "core/analysis/histogram.h"
#include "core/analysis/qq.h"
#include "core/analysis/surface.h"
#include "core/scene/scene.h"

namespace lab {

/// Which of the optional parts of an analysis to work out.
struct Needs {
    bool surface = false;
    bool residuals = false;

    Needs operator|(Needs other) const {
        return {surface || other.surface, residuals || other.residuals};
    }

    bool covers(Needs other) const { return (*this | other) == *this; }

    bool operator==(const Needs&) const = default;
};

/// The fit and what goes with it at no great cost.
struct Fitted {
    Fit fit;
    Column residuals{};               ///< In the sample's order; empty with no estimate.
    Column predictions{};             ///< Only with several features.
    Window extent{};                  ///< Of the bulk of the data: x (or the predictions) and y.
    std::optional<double> truthNll{}; ///< Of the true line and scale, under the assumed family.
};

/// How the residuals compare with the assumed family at the fitted scale.
struct ResidualCheck {
    Column sorted;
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
    std::shared_ptr<const Sample> sample{};
    std::shared_ptr<const Fitted> fitted{};
    std::shared_ptr<const Surface> surface{};     ///< If needed, and the fit has a likelihood.
    std::shared_ptr<const ResidualCheck> check{}; ///< If needed, and the fit has a density.

    const Fit& fit() const { return fitted->fit; }

    double scale() const { return fit().scale.value_or(0); }

    const FamilyKind& kind() const { return *scene.assumed().kind; }

    /// The world that made the data, or null for the user's own.
    const World* truth() const { return scene.data ? nullptr : &scene.world; }

    /// Where the truth lies on the surface, if it is one of the models there.
    std::optional<Point> truthOnSurface() const;
};

/// The result never depends on `previous`, which only saves work. Throws InputError.
Analysis analyse(const Scene& scene, Needs needs, const Analysis* previous = nullptr);

} // namespace lab
