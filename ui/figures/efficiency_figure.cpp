#include "core/scene/parameter.h"
#include "core/text.h"
#include "ui/figures/plotting.h"
#include "ui/figures/repeat_figures.h"

#include <fmt/core.h>

#include <cmath>

namespace lab {

Figure efficiencyFigure(const Analysis& analysis) {
    const std::string title = "Noise against loss";
    if (!analysis.experiments.efficiency) {
        return {.title = title,
                .notice = "This map needs a fitted model of a numeric y to draw samples from. " +
                          analysis.fit().explanation};
    }
    const Efficiency& map = *analysis.experiments.efficiency;
    constexpr double last = Efficiency::families - 1;

    Panel panel{{"assumed loss", {-0.5, last + 0.5}}, {"true noise", {-0.5, last + 0.5}}};
    for (const FamilyKind& kind : familyKinds()) {
        panel.x.names.push_back(kind.lossTitle);
        panel.y.names.insert(panel.y.names.begin(), kind.noiseTitle);
    }
    std::size_t failed = 0;
    for (std::size_t row = 0; row < map.cells.size(); ++row) {
        for (std::size_t column = 0; column < Efficiency::families; ++column) {
            const Efficiency::Cell& cell = map.cells[row].at(column);
            const double precision = cell.precision.value_or(0);
            const std::string text = precision < 0.005 ? "<1" : formatFixed(100 * precision, 0);
            failed += cell.failed;
            panel.marks.emplace_back(
                Tile{Window::around({static_cast<double>(column), last - static_cast<double>(row)},
                                    {0.5, 0.5}),
                     precision * precision,
                     (cell.precision ? text : "–") + (cell.failed > 0 ? "*" : ""), row == column});
        }
    }
    panel.handling.click = [](Scene& scene, Point at) {
        const auto kindAt = [](double place) {
            return &familyKinds().at(std::lround(Interval{0, last}.clamp(place)));
        };
        const FamilyKind* noise = kindAt(last - at.y);
        const FamilyKind* loss = kindAt(at.x);
        scene.model.matchNoise = false;
        scene.model.loss = FamilyChoice::standard(*loss);
        if (!scene.data) {
            scene.world.noise = FamilyChoice::standard(*noise);
            scene.repetition.losses =
                noise == loss ? std::vector<const FamilyKind*>() : std::vector{noise, loss};
        }
        scene.display.mystery = Mystery::Off;
        applySettings(scene, {{"topic", "sampling"}, {"repeats", "1000"}, {"enlarged", ""}});
    };

    return {
        .title = title,
        .reading =
            std::string("The slope's precision, in percent of the best in its row. Matching losses "
                        "are outlined") +
            (map.source.world.keepsAssumptions()
                 ? ": they win as n grows, but with few points a near neighbour can be ahead."
                 : ", but this world breaks their assumptions."),
        .panels = {std::move(panel)},
        .notice = fmt::format(
            "Precision is 1 ÷ the mean squared error without its worst tenth, over {} of {}{}.{}",
            countOf(analysis.scene.repetition.mapSamples, "sample"),
            countOf(map.source.world.n, "point"), map.source.data ? " drawn around your fit" : "",
            failed > 0 ? fmt::format(" * {} failed.", countOf(failed, "fit")) : "")};
}

} // namespace lab
