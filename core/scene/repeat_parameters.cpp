#include "core/error.h"
#include "core/limits.h"
#include "core/scene/describing.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace lab {
namespace {

Parameter compare() {
    return {"compare", always<std::string>("Compare"),
            "Up to four losses to fit to each sample, such as l2,l1. The model's own is added by "
            "default.",
            [](const Scene& scene) {
                const auto kinds = scene.compared() | std::views::transform(&FamilyChoice::kind) |
                                   std::ranges::to<std::vector>();
                return namesOf(kinds);
            },
            [](Scene& scene, const Value& names) {
                scene.repetition.losses = kindsNamed(std::get<std::string>(names), "--compare");
                if (scene.repetition.losses.size() > limits::comparedLosses) {
                    throw InputError(fmt::format("At most {} losses can be compared at once.",
                                                 limits::comparedLosses));
                }
                for (const FamilyKind* kind : scene.repetition.losses) {
                    if (kind->labels != scene.assumed().kind->labels) {
                        throw InputError(fmt::format("{} cannot be compared here: only one of it "
                                                     "and the model's loss is for labels.",
                                                     kind->loss));
                    }
                }
            }};
}

} // namespace

std::vector<Parameter> repeatParameters() {
    return {
        plain("repeats", "Samples", "How many samples to draw and fit.", FIELD(viewpoint.samples),
              {{1, limits::repeats}, {}, true, true}),
        compare(),
        plain("map-repeats", "Samples for each noise",
              "How many samples each row of the map of noise against loss takes.",
              FIELD(repetition.mapSamples), {{20, limits::repeats / 10.0}, {}, true, true}),
        oneOf("mystery", "Mystery", "Whether the world's noise is hidden, to be guessed.",
              FIELD(display.mystery),
              {{"off", "Off"}, {"hidden", "Hidden"}, {"revealed", "Revealed"}}),
        oneOf("topic", "Topic", "What the Repeat page shows.", FIELD(viewpoint.topic),
              {{"sampling", "Many samples"},
               {"efficiency", "Noise against loss"},
               {"noise", "Which noise?"},
               {"assumptions", "Break an assumption"},
               {"little-data", "Little data"}}),
    };
}

} // namespace lab
