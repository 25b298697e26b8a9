#include "core/text.h"
#include "ui/figures/repeat_figures.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace lab {

Figure rankingFigure(const Analysis& analysis) {
    const Scene& scene = analysis.scene;
    Figure figure{.title = "Which noise was it?"};
    if (scene.display.mystery == Mystery::Hidden && !scene.data) {
        figure.notice = "The noise is hidden. Try losses until the curve follows the bars and the "
                        "Q-Q plot is straight, then reveal.";
        return figure;
    }
    if (!analysis.experiments.ranking) {
        figure.notice = "Labels have only one distribution, so there is nothing to rank.";
        return figure;
    }

    const Ranking& aics = *analysis.experiments.ranking;
    const auto aicOf = [&](std::size_t k) { return aics[k].value_or(infinity); };
    std::vector<std::size_t> order(aics.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, aicOf);
    if (!aics[order[0]]) {
        figure.notice = "No family has a likelihood here. " + analysis.fit().explanation;
        return figure;
    }

    figure.table.push_back({{"noise", Role::Plain, true},
                            {"AIC", Role::Plain, true},
                            {"above best", Role::Plain, true},
                            {""}});
    for (const std::size_t k : order) {
        const FamilyKind& kind = familyKinds()[k];
        const bool isTrue = !scene.data && &kind == scene.world.noise.kind;
        const bool isAssumed = &kind == &analysis.kind();
        const Role role = isTrue ? Role::Truth : (isAssumed ? Role::Assumed : Role::Plain);
        figure.table.push_back({{kind.noiseTitle, role, isTrue},
                                {aics[k] ? formatFixed(*aics[k], 1) : "none", role},
                                {aics[k] ? formatFixed(aicOf(k) - aicOf(order[0]), 1) : "–", role},
                                {isTrue ? "truth" : (isAssumed ? "yours" : ""), role}});
    }

    figure.reading =
        fmt::format("This sample is likeliest under {} noise.", familyKinds()[order[0]].noiseTitle);
    if (scene.display.mystery == Mystery::Revealed && !scene.data) {
        figure.reading = fmt::format("It was {} noise, {}.", scene.world.noise.kind->noiseTitle,
                                     scene.world.noise.kind == &analysis.kind()
                                         ? "as you guessed"
                                         : "and you guessed " + analysis.kind().noiseTitle);
    }
    figure.notice = "Lower is better, and a gap below 2 means little. It takes many points to tell "
                    "similar noises apart. Shapes are at their defaults.";
    return figure;
}

} // namespace lab
