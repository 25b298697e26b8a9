#include "core/fit/fit.h"

#include "core/error.h"
#include "core/fit/least_squares.h"
#include "core/fit/prior.h"
#include "core/fit/solve.h"
#include "core/limits.h"
#include "core/numeric/special.h"
#include "core/text.h"

#include <fmt/core.h>

#include <ranges>
#include <utility>

namespace lab {
namespace {

void checkSize(const Sample& sample, Terms terms) {
    const std::size_t p = terms.count(sample.features.size());
    if (p == 0) {
        throw InputError("With degree 0 and no intercept there is nothing to fit.");
    }
    if (p * sample.size() > limits::designCells) {
        throw InputError(fmt::format(
            "{} and {} make a design matrix of more than {} cells. Use fewer of either.",
            countOf(sample.size(), "point"), countOf(p, "coefficient"),
            formatCount(limits::designCells)));
    }
}

void checkLabels(const Sample& sample) {
    const auto other = std::ranges::find_if(sample.y, [](double y) { return y != 0 && y != 1; });
    if (other != sample.y.end()) {
        throw InputError(fmt::format("This loss is for labels, 0 or 1, but “{}” holds {}. Choose "
                                     "Bernoulli noise, other data or another loss.",
                                     sample.responseName, formatShort(*other)));
    }
}

std::string whyDependent(const Sample& sample, Terms terms, std::size_t column) {
    const std::size_t index = column - (terms.intercept ? 1 : 0);
    const Column& feature = sample.features[index / terms.degree];
    const std::string& name = sample.featureNames[index / terms.degree];

    if (std::ranges::count(feature, feature[0]) == std::ssize(feature)) {
        return fmt::format("Every point has the same {}, so no slope can be told from another.",
                           name);
    }
    if (sample.features.size() == 1) {
        return fmt::format("{} has too few distinct values for degree {}.", name, terms.degree);
    }
    return fmt::format("{} is collinear with the other columns, so their weights cannot be told "
                       "apart.",
                       termNames(sample, terms)[column]);
}

std::string explain(Status status, bool exact) {
    switch (status) {
    case Status::NotUnique:
        return "Other fits are exactly as good; this is one of them.";
    case Status::ZeroScale:
        return fmt::format("{} on the fit, so the likelihood is highest as σ shrinks to 0.",
                           exact ? "Every point lies" : "Enough points lie exactly");
    case Status::Impossible:
        return "The fixed scale is too narrow to reach every point. The minimax fit is shown.";
    case Status::Separated:
        return "The labels are separated, so a steeper curve never does worse and none is the "
               "best.";
    case Status::Unidentified:
        return "No best fit was found: this loss falls without end, or is not a finite number at "
               "some residuals.";
    case Status::IterationLimit:
        return "The solver gave up before it converged; this is its last point.";
    default:
        return "";
    }
}

/// The status where the data lie on one curve.
Status statusOfExactFit(const Family& family, const FitOptions& options) {
    if (!options.fixedScale) {
        return Status::ZeroScale;
    }
    const std::vector<double>& kinks = family.properties().kinks;
    return kinks.size() == 2 ? Status::NotUnique : Status::Converged;
}

void addLikelihood(Fit& result, const Sample& sample, const Family& family,
                   const FitOptions& options, std::optional<double> sumOfSquares) {
    const double scale = result.scale.value_or(1);
    double loss = 0;
    if (sumOfSquares) {
        loss = *sumOfSquares / (2 * scale * scale);
        result.risk = sumOfSquares;
    } else {
        const Column arguments = lossArguments(result.curve, sample, family);
        loss = family.properties().bounded ? 0 : family.scaledLoss(arguments, scale);
        result.risk = family.scaleFree() ? family.risk(arguments, scale) : loss;
    }

    if (scale == 0 && !family.scaleFree()) {
        result.risk.reset();
    }
    if (!family.hasDensity()) {
        result.explanation = trimmed(family.properties().whyNoDensity + " " + result.explanation);
    } else if (scale > 0 && result.status != Status::Impossible) {
        const double nll =
            static_cast<double>(result.n) * (std::log(scale) + family.logNormaliser()) + loss;
        const std::size_t estimated = result.coefficients.size() + (options.fixedScale ? 0 : 1);
        result.nll = nll;
        result.aic = 2 * (nll + static_cast<double>(estimated));
    }
}

/// The covariance is σ²/I · (XᵀX)⁻¹. For L2 with σ estimated it is as in R's lm: σ² is taken as
/// SSE/(n − p), and intervals use Student's t.
void addStandardErrors(Fit& result, const Family& family, const FitOptions& options) {
    if (!(result.nll || result.hasDensity()) || std::isinf(family.information()) || options.prior) {
        return;
    }

    const std::size_t p = result.coefficients.size();
    double unit = result.scale.value_or(1) / std::sqrt(family.information());
    double reach = normalQuantile(0.975);
    if (isQuadratic(family) && !options.fixedScale) {
        const auto freedom = static_cast<double>(result.n - p);
        unit *= std::sqrt(static_cast<double>(result.n) / freedom);
        reach = studentQuantile(freedom, 0.975);
    }

    result.standardErrors.resize(p);
    for (const std::vector<double>& column : result.spread) {
        const std::vector<double> part = result.curve.basis.coefficients(column);
        for (std::size_t j = 0; j < p; ++j) {
            result.standardErrors[j] = std::hypot(result.standardErrors[j], unit * part[j]);
        }
    }
    for (std::size_t j = 0; j < p; ++j) {
        const double half = reach * result.standardErrors[j];
        result.intervals.push_back({result.coefficients[j] - half, result.coefficients[j] + half});
    }
}

/// What a solver has found, in the basis.
struct Optimum {
    std::vector<DoubleDouble> weights;
    Eigen::MatrixXd spread;
    Status status = Status::Converged;
    double scale = 0;
    std::optional<double> sumOfSquares{}; ///< If the loss needs no more than this.
};

Optimum optimumOf(const Solution& solution, const Eigen::MatrixXd& spread) {
    Optimum optimum{{},
                    solution.spread.value_or(spread),
                    solution.status,
                    solution.status == Status::ZeroScale ? 0 : solution.scale};
    for (const double weight : solution.weights) {
        optimum.weights.push_back({weight});
    }
    return optimum;
}

Fit reported(const Sample& sample, const Basis& basis, const Family& family,
             const FitOptions& options, Optimum optimum) {
    Fit result{optimum.status, explain(optimum.status, optimum.sumOfSquares == 0), sample.size()};
    if (result.status == Status::Separated || result.status == Status::Unidentified) {
        return result;
    }

    result.scale = family.properties().labels ? std::nullopt : std::optional(optimum.scale);
    result.curve.basis = basis;
    result.curve.weights.append_range(optimum.weights | std::views::transform(rounded));
    optimum.weights[0] = optimum.weights[0] + DoubleDouble{basis.responseCentre()};
    result.coefficients = basis.coefficients(optimum.weights);
    for (const auto& column : optimum.spread.colwise()) {
        result.spread.emplace_back(column.begin(), column.end());
    }
    addLikelihood(result, sample, family, options, optimum.sumOfSquares);
    addStandardErrors(result, family, options);
    return result;
}

Fit likeliestFit(const Sample& sample, const Basis& basis, const Family& family,
                 const FitOptions& options) {
    const std::size_t n = sample.size();
    if (n < basis.size()) {
        return {.explanation = fmt::format("{} cannot determine {}.", countOf(n, "point"),
                                           countOf(basis.size(), "coefficient")),
                .n = n};
    }
    const LeastSquares squares = leastSquares(sample, basis);
    if (squares.dependentColumn) {
        return {.explanation = whyDependent(sample, options.terms, *squares.dependentColumn),
                .n = n};
    }

    Optimum optimum{squares.weights, squares.inverseTriangle};
    if (squares.exact && !family.properties().labels &&
        !(family.properties().typed && options.fixedScale)) {
        optimum.status = statusOfExactFit(family, options);
        optimum.scale = options.fixedScale.value_or(0);
        optimum.sumOfSquares = 0;
    } else if (isQuadratic(family)) {
        optimum.scale =
            options.fixedScale.value_or(std::sqrt(squares.sumOfSquares / static_cast<double>(n)));
        optimum.sumOfSquares = squares.sumOfSquares;
    } else {
        optimum =
            optimumOf(solve(sample, basis, squares, family, options.fixedScale), optimum.spread);
    }
    return reported(sample, basis, family, options, std::move(optimum));
}

} // namespace

std::string_view statusName(Status status) {
    constexpr std::array names{"converged",  "not-unique", "zero-scale",     "unidentified",
                               "impossible", "separated",  "iteration-limit"};
    return names.at(std::to_underlying(status));
}

bool isQuadratic(const Family& family) {
    return family.properties().pieces.size() == 1;
}

Column lossArguments(const Curve& curve, const Sample& sample, const Family& family) {
    if (!family.properties().labels) {
        return curve.residuals(sample);
    }
    Column margins = curve.predictions(sample);
    std::ranges::transform(margins, sample.y, margins.begin(),
                           [](double f, double y) { return (2 * y - 1) * f; });
    return margins;
}

Fit fit(const Sample& sample, const Family& family, const FitOptions& given) {
    FitOptions options = given;
    if (family.properties().labels) {
        checkLabels(sample);
        options.fixedScale = 1;
    } else if (!family.hasDensity() || options.prior) {
        options.fixedScale = given.fixedScale.value_or(1);
    }
    checkSize(sample, options.terms);

    const Basis basis(sample, options.terms, family.properties().labels);
    if (!options.prior || family.properties().falls) {
        return likeliestFit(sample, basis, family, options);
    }

    // No prior can make possible what the data rule out.
    if (family.properties().bounded) {
        if (Fit likeliest = likeliestFit(sample, basis, family, options);
            likeliest.status == Status::Impossible) {
            return likeliest;
        }
    }
    Fit result = reported(
        sample, basis, family, options,
        optimumOf(solveWithPrior(sample, basis, family, *options.fixedScale, *options.prior), {}));
    result.aic.reset();
    return result;
}

double meanSquaredError(const Curve& curve, const Sample& sample, const Family& family) {
    double sum = 0;
    for (const double argument : lossArguments(curve, sample, family)) {
        const double error = family.properties().labels ? family.cdf(-argument) : argument;
        sum += error * error;
    }
    return sum / static_cast<double>(sample.size());
}

double penaltyOf(const Fit& fit, double prior) {
    double sum = 0;
    for (std::size_t j = fit.curve.basis.terms().intercept ? 1 : 0; j < fit.coefficients.size();
         ++j) {
        sum += std::pow(fit.coefficients[j] / prior, 2) / 2;
    }
    return sum;
}

} // namespace lab
