#include "ui/figures/views.h"

#include "core/error.h"
#include "core/text.h"
#include "ui/figures/equations.h"
#include "ui/figures/explore_figures.h"

#include <fmt/core.h>

#include <set>

namespace lab {
namespace {

using MakeFigure = Figure (*)(const Analysis&);

View single(std::string name, std::string title, Needs needs, MakeFigure figure) {
    return {std::move(name), std::move(title), needs,
            [figure](const Analysis& analysis) { return Sheet{{{{figure(analysis)}}}}; }};
}

Sheet overview(const Analysis& analysis) {
    return {{{{dataFigure(analysis), surfaceFigure(analysis)}},
             {{residualFigure(analysis), qqFigure(analysis)}},
             {{nllFigure(analysis)}, false}}};
}

void collectTex(std::set<std::string>& found, const Figure& figure) {
    std::vector<Equation> equations = figure.equations;
    equations.push_back(figure.aside);
    for (const Equation& equation : equations) {
        for (const Run& run : equation) {
            found.insert(run.tex);
        }
    }
}

} // namespace

const std::vector<View>& views() {
    static const std::vector<View> all{
        {"overview", "Overview", {.surface = true, .residuals = true}, overview},
        single("data", "Data and fit", {}, dataFigure),
        single("surface", "Likelihood surface", {.surface = true}, surfaceFigure),
        single("residuals", "Residuals", {.residuals = true}, residualFigure),
        single("qq", "Q-Q plot", {.residuals = true}, qqFigure),
        single("nll", "NLL equation", {}, nllFigure),
        single("result", "Result table", {}, resultFigure),
    };
    return all;
}

const View& view(std::string_view name) {
    std::vector<std::string> names;
    for (const View& candidate : views()) {
        if (candidate.name == name) {
            return candidate;
        }
        names.push_back(candidate.name);
    }
    throw InputError(fmt::format("There is no view “{}”. The views are: {}.", name, joined(names)));
}

std::vector<std::string> builtInTex() {
    const std::vector<std::string> numerals = digitRuns();
    std::set<std::string> found(numerals.begin(), numerals.end());

    Scene scene;
    for (const FamilyKind& kind : familyKinds()) {
        scene.world.noise = FamilyChoice::standard(kind);
        scene.world.intercept = scene.world.intercept > 0 ? -1 : 1;
        collectTex(found, worldFigure(analyse(scene, {})));

        for (const View& each : views()) {
            for (const Sheet::Row& row : each.make(analyse(scene, each.needs)).rows) {
                for (const Figure& figure : row.figures) {
                    collectTex(found, figure);
                }
            }
        }
    }
    return {found.begin(), found.end()};
}

} // namespace lab
