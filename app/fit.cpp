#include "app/command.h"
#include "app/json.h"
#include "core/analysis/analysis.h"
#include "core/data/dataset.h"
#include "core/text.h"

#include <fmt/core.h>

namespace lab {
namespace {

Json toJson(const Fit& fit, const Scene& scene, const std::vector<std::string>& names) {
    std::vector<std::array<double, 2>> intervals;
    for (const Interval interval : fit.intervals) {
        intervals.push_back({interval.low, interval.high});
    }
    return {{"status", statusName(fit.status)},
            {"loss", scene.assumed().kind->loss},
            {"n", fit.n},
            {"rows_left_out", scene.data ? scene.data->rowsLeftOut : 0},
            {"terms", names},
            {"coefficients", orNull(fit.coefficients)},
            {"standard_errors", orNull(fit.standardErrors)},
            {"intervals", orNull(intervals)},
            {"scale", orNull(fit.scale)},
            {"nll", orNull(fit.nll)},
            {"risk", orNull(fit.risk)},
            {"aic", orNull(fit.aic)}};
}

std::string toTable(const Fit& fit, const Scene& scene, const std::vector<std::string>& names) {
    const FamilyChoice& family = scene.assumed();
    std::string text = "Loss: " + family.kind->lossTitle;
    if (fit.nll) {
        text += fmt::format(", assuming {} noise", family.kind->noiseTitle);
    }
    if (family.kind->shape) {
        text += fmt::format(" with {} = {}", family.kind->shape->symbol, family.shape);
    }
    if (scene.model.hasPrior()) {
        text += fmt::format(", and a Gaussian prior of s.d. {}", scene.model.prior);
    }
    text +=
        fmt::format("\n{}\nStatus: {}. {}",
                    scene.data ? describe(*scene.data) : countOf(fit.n, "simulated point") + ".",
                    statusName(fit.status), fit.explanation);
    text = std::string(trimmed(text)) + "\n\n";

    std::size_t width = 9;
    for (const std::string& name : names) {
        width = std::max(width, name.size());
    }

    const bool withErrors = !fit.standardErrors.empty();
    text += fmt::format("{:{}} {:>15}{}\n", "", width, "estimate",
                        withErrors ? "   std. error   95% interval" : "");
    for (std::size_t j = 0; j < names.size(); ++j) {
        text += fmt::format("{:{}} {:15.8g}", names[j], width, fit.coefficients[j]);
        if (withErrors) {
            text += fmt::format(" {:12.4g}   {:.6g} to {:.6g}", fit.standardErrors[j],
                                fit.intervals[j].low, fit.intervals[j].high);
        }
        text += '\n';
    }

    for (const auto& [name, value] :
         {std::pair("scale", fit.scale), {"NLL", fit.nll}, {"risk", fit.risk}, {"AIC", fit.aic}}) {
        text += fmt::format("{:{}} {:>15}\n", name, width,
                            value ? fmt::format("{:.8g}", *value) : "none");
    }
    return text + (withErrors
                       ? "\nStandard errors and intervals hold if the assumed noise is right.\n"
                       : "");
}

int run(const Scene& scene, const Arguments& arguments) {
    const Analysis data = withSample(scene);
    const Sample& sample = *data.sample;
    const Fit result = fit(sample, *data.family, scene.model.fitOptions());
    const std::vector<std::string> names = termNames(sample, scene.model.terms);
    const double testMse = data.heldOut && result.hasEstimate()
                               ? meanSquaredError(result.curve, *data.heldOut, *data.family)
                               : std::nan("");
    if (arguments.has("json")) {
        Json json = toJson(result, scene, names);
        json["test_mse"] = testMse;
        print(toLine(json));
    } else if (result.hasEstimate()) {
        print(toTable(result, scene, names));
        print(data.heldOut ? fmt::format("The MSE on the {} held out is {:.8g}.\n",
                                         countOf(data.heldOut->size(), "row"), testMse)
                           : "");
    }

    if (!result.hasEstimate() || result.status == Status::Impossible ||
        result.status == Status::IterationLimit) {
        report(fmt::format("No estimate ({}). {}", statusName(result.status), result.explanation));
        return 1;
    }
    return 0;
}

} // namespace

Command fitCommand() {
    return {"fit",
            "Fit by maximum likelihood and print the result.",
            {{"--json", "", "Print JSON."}},
            run};
}

} // namespace lab
