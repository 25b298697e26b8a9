#include "core/text.h"
#include "ui/figures/explore_figures.h"

#include <fmt/core.h>

#include <cmath>

namespace lab {
namespace {

using Row = std::vector<Cell>;

/// Three decimals, or as many as show a difference of one standard error.
std::string formatEstimate(double value, double error) {
    if (!(error > 0)) {
        return value == 0 || std::abs(value) > 0.01 ? formatFixed(value, 3)
                                                    : formatSignificant(value);
    }
    const int decimals = 1 - static_cast<int>(std::floor(std::log10(error)));
    return decimals > 6 ? formatSignificant(value)
                        : formatFixed(value, error < 1 ? std::max(3, decimals) : decimals + 1);
}

std::string formatTotal(std::optional<double> value) {
    return value ? formatFixed(*value, std::abs(*value) < 1e5 ? 1 : 0) : "–";
}

std::optional<double> trueCoefficient(const Analysis& analysis, std::size_t index) {
    const World* world = analysis.truth();
    const Terms terms = analysis.scene.model.terms;
    if (world == nullptr || (terms.degree == 0 && world->slope != 0)) {
        return std::nullopt;
    }
    const std::size_t power = index + (terms.intercept ? 0 : 1);
    return power == 0 ? world->intercept : (power == 1 ? world->slope : 0);
}

std::string footnote(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    if (fit.status != Status::Converged) {
        return fit.explanation;
    }
    if (fit.standardErrors.empty()) {
        return fmt::format("Standard errors do not apply to {} noise.", analysis.kind().noiseTitle);
    }
    return fmt::format("Standard errors hold if the noise is {}{}.", analysis.kind().noiseTitle,
                       isQuadratic(*analysis.family) ? "" : " and n is large");
}

} // namespace

Figure resultFigure(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    Figure figure{.notice = footnote(analysis)};
    if (!fit.hasEstimate()) {
        figure.title = "Result";
        return figure;
    }

    std::vector<Row>& rows = figure.table;
    rows.push_back({{"Result", Role::Plain, true},
                    {"truth", Role::Truth, true},
                    {"fit", Role::Fit, true},
                    {"± s.e.", Role::Muted}});

    const std::vector<std::string> names = termNames(*analysis.sample, analysis.scene.model.terms);
    for (std::size_t j = 0; j < names.size(); ++j) {
        const double error = fit.standardErrors.empty() ? 0 : fit.standardErrors[j];
        const std::optional<double> truth = trueCoefficient(analysis, j);
        rows.push_back({{names[j]},
                        {truth ? formatEstimate(*truth, error) : "–"},
                        {formatEstimate(fit.coefficients[j], error)},
                        {error > 0 ? formatEstimate(error, error) : "–", Role::Muted}});
    }

    // Scales of different families do not measure the same thing.
    const Scene& scene = analysis.scene;
    const bool comparable = scene.world.noise == scene.assumed();
    const double scaleError = analysis.scale() / std::sqrt(static_cast<double>(fit.n));
    rows.push_back({{"scale σ"},
                    {comparable ? formatEstimate(scene.world.scale, scaleError) : "–"},
                    {formatEstimate(analysis.scale(), scaleError)},
                    {scene.model.fixScale ? "fixed" : "", Role::Muted}});
    rows.push_back({{"NLL"},
                    {formatTotal(comparable ? analysis.fitted->truthNll : std::nullopt)},
                    {formatTotal(fit.nll), Role::Plain, true},
                    {}});
    rows.push_back({{"risk"}, {}, {fit.risk ? formatSignificant(*fit.risk, 4) : "–"}, {}});
    rows.push_back({{"AIC"}, {}, {formatTotal(fit.aic)}, {}});

    if (analysis.truth() == nullptr) {
        for (Row& row : rows) {
            row.erase(row.begin() + 1);
        }
    }
    return figure;
}

} // namespace lab
