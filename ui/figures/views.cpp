#include "ui/figures/views.h"

#include "core/carried.h"
#include "core/error.h"
#include "core/lesson/entries.h"
#include "core/text.h"
#include "ui/figures/derive_figures.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/loss_figures.h"
#include "ui/figures/optimise_figures.h"
#include "ui/figures/repeat_figures.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace lab {
namespace {

using MakeFigure = std::function<Figure(const Analysis&)>;

View single(std::string name, std::string title, Needs needs, const MakeFigure& figure,
            View::Form form = View::Plot) {
    return {std::move(name), std::move(title), needs,
            [figure](const Analysis& analysis) { return Sheet{{{{figure(analysis)}}}}; }, form};
}

Sheet overview(const Analysis& analysis) {
    constexpr std::array checks{qqFigure, fittedFigure, weightsFigure};
    return {{{{dataFigure(analysis), surfaceFigure(analysis)}},
             {{residualFigure(analysis),
               checks.at(std::to_underlying(analysis.scene.display.check))(analysis)}},
             {{nllFigure(analysis)}, false}}};
}

Sheet derivation(const Analysis& analysis) {
    return {{{{derivationFigure(analysis, 2)}, false},
             {{derivationCurveFigure(analysis), termsFigure(analysis)}}}};
}

Sheet density(const Analysis& analysis) {
    return {{{{verdictFigure(analysis)}, false},
             {{lossFigure(analysis), impliedDensityFigure(analysis)}},
             {{influenceFigure(analysis), integralFigure(analysis)}}}};
}

Sheet repeats(const Analysis& analysis) {
    return {
        {{{fanFigure(analysis), slopesFigure(analysis)}}, {{repeatTableFigure(analysis)}, false}}};
}

Sheet trainTest(const Analysis& analysis) {
    return {{{{testPointsFigure(analysis), byDegreeFigure(analysis)}},
             {{scaleBiasFigure(analysis), bySizeFigure(analysis)}}}};
}

Sheet optimiser(const Analysis& analysis) {
    return {{{{landscapeFigure(analysis), stepLineFigure(analysis)}},
             {{stepRiskFigure(analysis), derivativesFigure(analysis)}}}};
}

} // namespace

std::string View::obstacleIn(const Analysis& analysis) const {
    if (analysis.scene.model.hasPrior() &&
        (needs.has(Part::Derivation) || needs.has(Part::Descent) ||
         needs.has(Part::NormalEquation))) {
        return "This follows plain maximum likelihood. Switch the prior off to see it.";
    }
    return needs.has(Part::Profile) ? "" : analysis.obstacle;
}

Sheet View::make(const Analysis& analysis) const {
    const std::string obstacle = obstacleIn(analysis);
    if (obstacle.empty()) {
        return draw(analysis);
    }
    return {{{{{.title = title, .notice = obstacle}}}}};
}

const std::vector<View>& views() {
    static const std::vector<View> all{
        {"overview", "Overview", {Part::Surface, Part::Residuals}, overview},
        single("data", "Data and fit", {}, dataFigure),
        single("surface", "Likelihood surface", {Part::Surface}, surfaceFigure),
        single("residuals", "Residuals", {Part::Residuals}, residualFigure),
        single("qq", "Q-Q plot", {Part::Residuals}, qqFigure),
        single("nll", "NLL equation", {}, nllFigure, View::Strip),
        single("result", "Result table", {}, resultFigure),
        single("weights", "Weights", {}, weightsFigure),
        single("fitted", "Residuals against the fit", {}, fittedFigure),
        single("surface-3d", "Surface in 3D", {Part::Surface}, reliefFigure),
        {"derivation", "Derivation: one line", {Part::Derivation}, derivation},
        single(
            "lines", "Derivation: lines so far", {Part::Derivation},
            [](const Analysis& analysis) { return derivationFigure(analysis, derivationLines); }),
        single(
            "line", "Derivation: this line", {Part::Derivation},
            [](const Analysis& analysis) { return derivationFigure(analysis, 1); }, View::Strip),
        single("curve", "Derivation: curve", {Part::Derivation}, derivationCurveFigure),
        single("terms", "Derivation: point by point", {Part::Derivation}, termsFigure),
        {"optimiser", "Optimiser", {Part::Descent}, optimiser},
        single("landscape", "Optimiser: path", {Part::Descent}, landscapeFigure),
        single("step-line", "Optimiser: on the data", {Part::Descent}, stepLineFigure),
        single("step-risk", "Optimiser: step by step", {Part::Descent}, stepRiskFigure),
        single("derivatives", "Gradient and Hessian", {Part::Descent}, derivativesFigure),
        single("normal-equation", "Normal equation", {Part::NormalEquation}, normalEquationFigure),
        {"density", "Loss ↔ density", {Part::Profile}, density},
        single("verdict", "Loss: verdict", {Part::Profile}, verdictFigure, View::Strip),
        single("loss", "Loss: curve", {Part::Profile}, lossFigure),
        single("implied", "Loss: its density", {Part::Profile}, impliedDensityFigure),
        single("influence", "Loss: influence", {Part::Profile}, influenceFigure),
        single("integral", "Loss: integral", {Part::Profile}, integralFigure),
        {"margins",
         "Margins",
         {Part::Profile},
         [](const Analysis&) { return Sheet{{{{marginLossFigure(), labelSumFigure()}}}}; }},
        single("margin-losses", "Margins: losses", {},
               [](const Analysis&) { return marginLossFigure(); }),
        single("label-sum", "Margins: sums", {}, [](const Analysis&) { return labelSumFigure(); }),
        {"repeats", "Many samples", {Part::Repeats}, repeats},
        single("fan", "Many samples: fits", {Part::Repeats}, fanFigure),
        single("slopes", "Many samples: estimates", {Part::Repeats}, slopesFigure),
        single("summary", "Many samples: table", {Part::Repeats}, repeatTableFigure, View::Strip),
        single("efficiency", "Noise against loss", {Part::Efficiency}, efficiencyFigure),
        single("ranking", "Which noise was it?", {Part::Ranking}, rankingFigure),
        {"train-test", "Little data", {Part::LittleData}, trainTest},
        single("test-points", "Little data: test points", {Part::LittleData}, testPointsFigure),
        single("by-degree", "Little data: error by degree", {Part::LittleData}, byDegreeFigure),
        single("by-size", "Little data: error by size", {Part::LittleData}, bySizeFigure),
        single("scale-bias", "Little data: the scale", {Part::LittleData}, scaleBiasFigure),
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

const View& viewOf(const Scene& scene) {
    const Viewpoint& at = scene.viewpoint;
    if (std::ranges::contains(views(), at.enlarged, &View::name)) {
        return view(at.enlarged);
    }
    constexpr std::array topics{"repeats", "efficiency", "ranking", "fitted", "train-test"};
    const std::array pages{"overview", scene.display.everyLine ? "lines" : "derivation",
                           "optimiser", "density", topics.at(std::to_underlying(at.topic))};
    return view(pages.at(std::to_underlying(at.page)));
}

std::string helpFor(const View& view) {
    const std::vector<Entry> entries = entriesOf(carriedFile("help/plots.txt"));
    const auto found = std::ranges::find(entries, view.name, &Entry::key);
    return found == entries.end() ? "" : found->value;
}

} // namespace lab
