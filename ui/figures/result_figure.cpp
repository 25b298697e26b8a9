#include "core/text.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/notation.h"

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

std::string footnote(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    if (!fit.explanation.empty()) {
        return fit.explanation;
    }
    if (analysis.scene.model.hasPrior()) {
        return "This is the MAP estimate, at a fixed σ.";
    }
    if (analysis.scene.assumed().typed) {
        return std::string("Your loss is taken of r ÷ σ. Standard errors ") +
               (fit.standardErrors.empty() ? "do not apply to it."
                                           : "hold if its density is the noise's and n is large.");
    }
    if (fit.standardErrors.empty()) {
        return fmt::format("Standard errors do not apply to {} noise.", analysis.kind().noiseTitle);
    }
    return fmt::format("Standard errors hold if the noise is {}{}.", analysis.kind().noiseTitle,
                       isQuadratic(*analysis.family) ? "" : " and n is large");
}

/// One model's numbers. What it lacks is empty.
struct Contender {
    Cell heading;
    std::vector<std::optional<double>> coefficients{};
    std::optional<double> scale{};
    std::optional<double> nll{};
    std::optional<double> risk{};
    std::optional<double> aic{};
};

Contender contenderOf(const Fit& fit, Cell heading) {
    return {std::move(heading), {fit.coefficients.begin(), fit.coefficients.end()},
            fit.scale,          fit.nll,
            fit.risk,           fit.aic};
}

std::vector<Contender> contendersOf(const Analysis& analysis) {
    const Scene& scene = analysis.scene;
    const std::size_t p = analysis.fit().coefficients.size();
    std::vector<Contender> contenders;

    // Scales and risks of different families do not measure the same thing.
    if (analysis.truth() != nullptr && scene.display.truth) {
        Contender& truth = contenders.emplace_back();
        truth.heading = {"truth", Role::Truth, true};
        for (std::size_t j = 0; j < p; ++j) {
            truth.coefficients.push_back(analysis.trueCoefficient(j));
        }
        if (scene.world.noise == scene.assumed() && scene.display.mystery != Mystery::Hidden) {
            truth.scale = scene.world.scale;
            truth.nll = analysis.fitted->truthNll;
        }
    }
    if (analysis.pinned) {
        contenders.push_back(contenderOf(*analysis.pinned, {"pinned", Role::Pinned, true}));
        contenders.back().risk.reset();
    }
    if (const std::optional<Guessed>& yours = analysis.guessed) {
        const Cell heading{"yours", Role::Yours, true};
        Contender& each =
            contenders.emplace_back(Contender{heading,
                                              {yours->guess.intercept, yours->guess.slope},
                                              yours->guess.scale,
                                              yours->nll,
                                              yours->risk});
        each.coefficients.erase(each.coefficients.begin(),
                                each.coefficients.begin() + (scene.model.terms.intercept ? 0 : 1));
        each.coefficients.resize(p, 0);
    }
    const Cell heading{"fit", Role::Fit, true};
    contenders.push_back(scene.display.fit ? contenderOf(analysis.fit(), heading)
                                           : Contender{heading});

    // The sidebar has room for three.
    contenders.erase(contenders.begin(),
                     contenders.end() - std::min<std::ptrdiff_t>(3, std::ssize(contenders)));
    return contenders;
}

/// 0 where there is none.
double errorOf(const Fit& fit, std::size_t coefficient) {
    return fit.standardErrors.empty() ? 0 : fit.standardErrors[coefficient];
}

void addErrorColumn(std::vector<Row>& rows, const Analysis& analysis) {
    std::vector<std::string> texts{"± s.e."};
    for (std::size_t j = 0; j < analysis.fit().coefficients.size(); ++j) {
        const double error = errorOf(analysis.fit(), j);
        texts.push_back(error > 0 ? formatEstimate(error, error) : "–");
    }
    texts.emplace_back(analysis.scene.model.holdsScale() ? "fixed" : "");
    texts.resize(rows.size());
    for (std::size_t k = 0; k < rows.size(); ++k) {
        rows[k].push_back({texts[k], Role::Muted});
    }
}

} // namespace

Figure resultFigure(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    if (!fit.hasEstimate()) {
        return {.title = "Result", .notice = footnote(analysis)};
    }

    const RiskStyle risk = riskStyleOf(analysis);
    const std::size_t p = fit.coefficients.size();
    std::vector<Row> rows{{{"Result", Role::Plain, true}}};
    for (const std::string& name : termNames(*analysis.sample, analysis.scene.model.terms)) {
        rows.push_back({{name}});
    }
    rows.insert(rows.end(), {{{"scale σ"}}, {{"NLL"}}, {{risk.name}}, {{"AIC"}}});

    const auto estimate = [](std::optional<double> value, double error) {
        return Cell{value ? formatEstimate(*value, error) : "–"};
    };
    const std::vector<Contender> contenders = contendersOf(analysis);
    for (Contender each : contenders) {
        each.coefficients.resize(p);
        rows[0].push_back(each.heading);
        for (std::size_t j = 0; j < p; ++j) {
            rows[j + 1].push_back(estimate(each.coefficients[j], errorOf(fit, j)));
        }
        rows[p + 1].push_back(
            estimate(each.scale, analysis.scale() / std::sqrt(static_cast<double>(fit.n))));
        rows[p + 2].push_back({formatTotal(each.nll), Role::Plain, each.heading.role == Role::Fit});
        rows[p + 3].push_back({each.risk ? formatSignificant(risk.factor * *each.risk, 4) : "–"});
        rows[p + 4].push_back({formatTotal(each.aic)});
    }

    const bool withErrors = contenders.size() < 3 && analysis.scene.display.fit;
    if (withErrors) {
        addErrorColumn(rows, analysis);
    }
    if (const std::optional<double> error = analysis.fitted->testMse;
        error && analysis.scene.display.fit) {
        Row& row = rows.emplace_back(rows[0].size());
        row[0] = {"test MSE"};
        row[contenders.size()] = {formatSignificant(*error, 4)};
    }
    if (analysis.labels()) {
        rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(p) + 1);
    }
    return {.table = rows,
            .notice = withErrors || fit.status != Status::Converged ? footnote(analysis) : ""};
}

Figure weightsFigure(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    Figure figure{.title = "Weights", .notice = footnote(analysis)};
    const std::vector<std::string> names = termNames(*analysis.sample, analysis.scene.model.terms);
    for (std::size_t j = 0; j < fit.coefficients.size(); ++j) {
        const double error = errorOf(fit, j);
        const std::string symbol =
            notationOf(analysis).letter +
            subscript(static_cast<int>(j) + (analysis.scene.model.terms.intercept ? 0 : 1));
        figure.table.push_back({{symbol + "  " + names[j]},
                                {formatEstimate(fit.coefficients[j], error), Role::Fit},
                                {error > 0 ? formatEstimate(fit.intervals[j].low, error) + " to " +
                                                 formatEstimate(fit.intervals[j].high, error)
                                           : "–"}});
    }
    if (fit.hasEstimate()) {
        figure.table.insert(figure.table.begin(), {{"term", Role::Plain, true},
                                                   {"estimate", Role::Plain, true},
                                                   {"95% interval", Role::Plain, true}});
    }
    return figure;
}

} // namespace lab
