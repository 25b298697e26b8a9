#include "core/fit/fit.h"

#include "core/error.h"
#include "core/fit/least_squares.h"
#include "core/fit/solve.h"
#include "core/limits.h"
#include "core/numeric/special.h"
#include "core/text.h"

#include <fmt/core.h>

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
                   const FitOptions& options, const LeastSquares& squares) {
    const auto n = static_cast<double>(result.n);
    const double scale = result.scale.value_or(0);

    double loss = 0;
    if (squares.exact || isQuadratic(family)) {
        const double total = squares.exact ? 0 : squares.sumOfSquares;
        loss = total / (2 * scale * scale);
        result.risk = total;
    } else {
        const Column residuals = result.curve.residuals(sample);
        loss = family.properties().bounded ? 0 : family.scaledLoss(residuals, scale);
        result.risk = family.scaleFree() ? family.risk(residuals, scale) : loss;
    }

    if (scale == 0 && !family.scaleFree()) {
        result.risk.reset();
    }
    if (scale > 0 && result.status != Status::Impossible) {
        const double nll = n * (std::log(scale) + family.logNormaliser()) + loss;
        const std::size_t estimated = result.coefficients.size() + (options.fixedScale ? 0 : 1);
        result.nll = nll;
        result.aic = 2 * (nll + static_cast<double>(estimated));
    }
}

/// The covariance is σ²/I · (XᵀX)⁻¹. For L2 with σ estimated it is as in R's lm: σ² is taken as
/// SSE/(n − p), and intervals use Student's t.
void addStandardErrors(Fit& result, const Family& family, const FitOptions& options) {
    if (!result.hasDensity() || std::isinf(family.information())) {
        return;
    }

    const std::size_t p = result.coefficients.size();
    double unit = result.scale.value_or(0) / std::sqrt(family.information());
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

} // namespace

std::string_view statusName(Status status) {
    constexpr std::array names{"converged",    "not-unique", "zero-scale",
                               "unidentified", "impossible", "iteration-limit"};
    return names.at(static_cast<std::size_t>(status));
}

bool isQuadratic(const Family& family) {
    return family.properties().pieces.size() == 1;
}

Fit fit(const Sample& sample, const Family& family, const FitOptions& options) {
    checkSize(sample, options.terms);
    const Basis basis(sample, options.terms);

    Fit result{.n = sample.size()};
    if (result.n < basis.size()) {
        result.explanation = fmt::format("{} cannot determine {}.", countOf(result.n, "point"),
                                         countOf(basis.size(), "coefficient"));
        return result;
    }

    const LeastSquares squares = leastSquares(sample, basis);
    if (squares.dependentColumn) {
        result.explanation = whyDependent(sample, options.terms, *squares.dependentColumn);
        return result;
    }

    std::vector<DoubleDouble> weights = squares.weights;
    if (squares.exact) {
        result.status = statusOfExactFit(family, options);
        result.scale = options.fixedScale.value_or(0);
    } else if (isQuadratic(family)) {
        result.status = Status::Converged;
        result.scale = options.fixedScale.value_or(
            std::sqrt(squares.sumOfSquares / static_cast<double>(result.n)));
    } else {
        const Solution solution = solve(sample, basis, squares, family, options.fixedScale);
        std::ranges::transform(solution.weights, weights.begin(),
                               [](double weight) { return DoubleDouble{weight}; });
        result.status = solution.status;
        result.scale = solution.status == Status::ZeroScale ? 0 : solution.scale;
    }
    result.explanation = explain(result.status, squares.exact);

    result.curve.basis = basis;
    std::ranges::transform(weights, std::back_inserter(result.curve.weights), rounded);
    weights[0] = weights[0] + DoubleDouble{basis.responseCentre()};
    result.coefficients = basis.coefficients(weights);
    for (const auto& column : squares.inverseTriangle.colwise()) {
        result.spread.emplace_back(column.begin(), column.end());
    }

    addLikelihood(result, sample, family, options, squares);
    addStandardErrors(result, family, options);
    return result;
}

} // namespace lab
