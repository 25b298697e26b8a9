#pragma once

#include "core/analysis/analysis.h"
#include "ui/figures/figure.h"

#include <algorithm>
#include <array>
#include <functional>

namespace lab {

/// Something that can be shown or exported, by name.
struct View {
    std::string name;
    std::string title;
    Needs needs;
    std::function<Sheet(const Analysis&)> draw;

    enum Form { Several, Plot, Strip /* of text, as high as that */ };

    Form form = Several;

    /// Whether it takes many fits.
    bool isExperiment() const {
        return std::ranges::any_of(
            std::array{Part::Repeats, Part::Efficiency, Part::LittleData, Part::Ranking},
            [this](Part part) { return needs.has(part); });
    }

    /// Why it cannot be drawn at all, if so.
    std::string obstacleIn(const Analysis& analysis) const;

    Sheet make(const Analysis& analysis) const;
};

const std::vector<View>& views();

/// Throws InputError, with the valid names, if there is no such view.
const View& view(std::string_view name);

/// Every piece of TeX that the built-in figures use, for typesetting ahead of time.
std::vector<std::string> builtInTex();

/// What a slide of the scene's page would show.
const View& viewOf(const Scene& scene);

/// What its axes and marks mean, for a single figure.
std::string helpFor(const View& view);

} // namespace lab
