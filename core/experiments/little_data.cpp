#include "core/experiments/little_data.h"

#include "core/analysis/analysis.h"
#include "core/limits.h"
#include "core/numeric/order.h"

#include <cmath>

namespace lab {
namespace {

/// Test points come from samples that no repeat can reach.
constexpr std::size_t testNumbers = 2 * limits::repeats;

LittleData::Errors errorsOf(const Sample& training, const Sample* test, const Family& family,
                            const FitOptions& options) {
    const Fit result = fit(training, family, options);
    const auto errorOn = [&](const Sample* sample) {
        return succeeded(result) && sample != nullptr
                   ? meanSquaredError(result.curve, *sample, family)
                   : std::nan("");
    };
    return {errorOn(&training), errorOn(test)};
}

double medianOf(Column values) {
    sortAscending(values);
    return values.empty() ? std::nan("") : quantileOfSorted(values, 0.5);
}

LittleData::AtSize summarise(const LittleData& little, std::size_t k, std::size_t n) {
    Column training;
    Column test;
    Point ratios; // Their sum and their count.
    for (std::size_t i = 0; i < little.rows.size(); ++i) {
        const LittleData::Row& row = little.rows[i].at(k);
        if (!std::isnan(row.errors.test)) {
            training.push_back(row.errors.training);
            test.push_back(row.errors.test);
        }
        ratios =
            std::isnan(row.scaleRatio) ? ratios : Point{ratios.x + row.scaleRatio, ratios.y + 1};
    }
    return {n,
            {medianOf(training), medianOf(test)},
            ratios.x / ratios.y,
            little.rows.size() - test.size()};
}

void advanceSizes(LittleData& little, const Analysis& analysis, const Family& noise, Pace pace) {
    const Source& source = *little.source;
    const std::size_t p = analysis.scene.coefficients();
    const std::shared_ptr<const Family> gaussian = findFamilyKind("gaussian")->make(0);

    // Residuals of least squares do not depend on a truth that the model can follow.
    Source pure = source;
    pure.world = {.seed = source.world.seed, .slope = 0, .xRange = source.world.xRange};
    std::ranges::fill(pure.means, 0);

    little.rows.extend(LittleData::samples, pace, [&](std::size_t i) {
        const Sample test = source.draw(testNumbers + i + 1, LittleData::testPoints, noise);
        std::array<LittleData::Row, LittleData::sparePoints.size()> row{};
        for (std::size_t k = 0; k < row.size(); ++k) {
            const std::size_t n = p + LittleData::sparePoints.at(k);
            row.at(k) = {
                errorsOf(source.draw(i + 1, n, noise), &test, *analysis.family, source.options),
                errorsOf(pure.draw(i + 1, n, *gaussian), nullptr, *gaussian, {source.options.terms})
                    .training};
        }
        return row;
    });

    little.bySize.clear();
    for (std::size_t k = 0; k < LittleData::sparePoints.size(); ++k) {
        little.bySize.push_back(summarise(little, k, p + LittleData::sparePoints.at(k)));
    }
}

} // namespace

Interval degreesTried(const Analysis& analysis) {
    const Terms terms = analysis.scene.model.terms;
    const std::size_t features = analysis.scene.features();
    const std::size_t fitting =
        features == 0 ? 0 : (limits::designCells / analysis.sample->size() - 1) / features;
    const std::size_t last = std::min<std::size_t>(
        {limits::degree, fitting, std::max<std::size_t>(features > 1 ? 3 : 10, terms.degree + 1)});
    return {terms.intercept ? 0.0 : 1.0, std::max<double>(terms.degree, static_cast<double>(last))};
}

void advance(LittleData& little, const Analysis& analysis, Pace pace) {
    const std::shared_ptr<const Family> noise =
        little.source ? little.source->world.noise.make() : nullptr;
    little.test =
        analysis.truth() == nullptr
            ? analysis.heldOut
            : std::make_shared<const Sample>(little.source->draw(
                  testNumbers + analysis.scene.world.sample, LittleData::testPoints, *noise));

    const Interval degrees = degreesTried(analysis);
    little.byDegree.extend(static_cast<std::size_t>(degrees.width()) + 1, pace, [&](std::size_t k) {
        Model model = analysis.scene.model;
        model.terms.degree = static_cast<int>(degrees.low) + static_cast<int>(k);
        return errorsOf(*analysis.sample, little.test.get(), *analysis.family, model.fitOptions());
    });
    if (little.source) {
        advanceSizes(little, analysis, *noise, pace);
    }
}

} // namespace lab
