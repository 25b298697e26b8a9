#include "app/command.h"
#include "app/json.h"
#include "core/error.h"
#include "core/text.h"
#include "ui/figures/repeat_figures.h"
#include "ui/state/publishing.h"

#include <fmt/core.h>

namespace lab {
namespace {

Json toJson(const Repeats& repeats) {
    const auto valueOf = [](const std::optional<Measured>& measured) {
        return measured ? Json(measured->value) : Json();
    };
    Json losses = Json::object();
    for (const Repeats::Summary& summary : repeats.summaries) {
        losses[summary.loss.kind->loss] = {{"slope_mean", valueOf(summary.mean)},
                                           {"slope_sd", orNull(summary.deviation)},
                                           {"squared_scale_mean", orNull(summary.squaredScale)},
                                           {"coverage", valueOf(summary.coverage)},
                                           {"closest", valueOf(summary.closest)},
                                           {"failed", summary.failed}};
    }
    return {{"repeats", repeats.rows.size()},
            {"n", repeats.source.world.n},
            {"true_slope", repeats.source.truth},
            {"losses", losses}};
}

std::string toTable(const Analysis& analysis) {
    const Repeats& repeats = *analysis.experiments.repeats;
    const Figure figure = repeatTableFigure(analysis);
    std::string text =
        fmt::format("{} of {}; the true value is {}.\n\n", countOf(repeats.rows.size(), "sample"),
                    countOf(repeats.source.world.n, "point"), formatShort(repeats.source.truth));
    for (const std::vector<Cell>& row : figure.table) {
        text += fmt::format("{:13} {:>20} {:>20} {:>14} {:>20} {:>7}\n", row[0].text, row[1].text,
                            row[2].text, row[3].text, row[4].text, row[5].text);
    }
    return text + "\n" + figure.notice + "\n";
}

int run(Scene scene, const Arguments& arguments) {
    if (!arguments.has("repeats") && !arguments.has("scene")) {
        scene.viewpoint.samples = 1000;
    }
    const double threads =
        arguments.number("threads", 0, {.allowed = {1, 1024}, .slider = {}, .whole = true});
    const Analysis analysis =
        analyseFully(scene, {Part::Repeats}, showProgress, static_cast<unsigned>(threads));
    if (!analysis.experiments.repeats) {
        throw InputError(analysis.obstacle.empty() ? "There is no model to draw samples from. " +
                                                         analysis.fit().explanation
                                                   : analysis.obstacle);
    }

    const Repeats& repeats = *analysis.experiments.repeats;
    print(arguments.has("json") ? toLine(toJson(repeats)) : toTable(analysis));
    if (std::ranges::none_of(repeats.summaries,
                             [](const auto& summary) { return summary.mean.has_value(); })) {
        throw InputError("Every fit failed. " + analysis.fit().explanation);
    }
    return 0;
}

} // namespace

Command repeatCommand() {
    return {
        "repeat",
        "Fit many samples with each loss in --compare; 1,000 unless --repeats is given.",
        {{"--json", "", "Print JSON."},
         {"--threads", "NUMBER", "Default: one for each core. The results do not depend on it."}},
        run};
}

} // namespace lab
