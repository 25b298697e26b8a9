#include "core/analysis/surface.h"

#include "app/command.h"
#include "app/json.h"
#include "core/analysis/analysis.h"
#include "core/error.h"

#include <fmt/core.h>

namespace lab {
namespace {

int run(const Scene& scene, const Arguments& arguments) {
    const auto size = static_cast<int>(
        arguments.number("grid", 128, {.allowed = {2, 2048}, .slider = {}, .whole = true}));
    const Analysis analysis = analyse(scene, {});
    if (!analysis.obstacle.empty()) {
        throw InputError(analysis.obstacle);
    }
    if (!analysis.fit().nll) {
        throw InputError("There is no surface. " + analysis.fit().explanation);
    }
    if (scene.model.terms != Terms{} || analysis.fit().coefficients.size() != 2) {
        throw InputError(
            "surface prints the NLL over slope and intercept, so it needs one x, --degree 1 and an "
            "intercept. “render surface” draws the surface of any model.");
    }

    Surface surface = computeSurface(*analysis.sample, *analysis.family, analysis.fit(),
                                     scene.model.fitOptions(), {.grid = size, .mayPivot = false});
    surface.nll = surface.beliefs ? surface.beliefs->nll : surface.nll;
    const std::vector<double> slopes = evenlySpaced(surface.window.x, size);
    const std::vector<double> intercepts = evenlySpaced(surface.window.y, size);

    if (arguments.has("json")) {
        std::vector<std::vector<double>> rows;
        for (auto first = surface.nll.values.begin(); first != surface.nll.values.end();
             first += size) {
            rows.emplace_back(first, first + size);
        }
        print(toLine({{"slopes", slopes},
                      {"intercepts", intercepts},
                      {"scale", surface.scale},
                      {"nll", rows}}));
        return 0;
    }

    print("slope,intercept,nll\n");
    for (int row = 0; row < size; ++row) {
        std::string text;
        for (int column = 0; column < size; ++column) {
            text += fmt::format("{},{},{:.4f}\n", slopes[column], intercepts[row],
                                surface.nll.at(column, row));
        }
        print(text);
    }
    return 0;
}

} // namespace

Command surfaceCommand() {
    return {"surface",
            "Print the NLL over slope and intercept, as CSV.",
            {{"--grid", "NUMBER", "Values along each axis, from 2 to 2048. Default: 128."},
             {"--json", "", "Print JSON."}},
            run};
}

} // namespace lab
