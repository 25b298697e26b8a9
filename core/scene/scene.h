#pragma once

#include "core/data/simulation.h"
#include "core/fit/fit.h"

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

/// What is shown.
struct Display {
    std::string enlarged; ///< The view that fills the page, if any.

    bool operator==(const Display&) const = default;
};

/// Everything that decides a picture. A plain value: copy it, compare it, keep it for undo.
struct Scene {
    World world;
    std::shared_ptr<const Dataset> data; ///< If set, it takes the world's place.
    Model model;
    Display display;

    const FamilyChoice& assumed() const { return model.matchNoise ? world.noise : model.loss; }

    bool operator==(const Scene&) const = default;
};

} // namespace lab
