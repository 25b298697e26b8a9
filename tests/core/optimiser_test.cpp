#include "core/analysis/analysis.h"
#include "tests/core/cases.h"

#include <gmock/gmock.h>

namespace lab {
namespace {

FOR_EVERY_FAMILY(Risks);

TEST_P(Risks, HaveTheDerivativesThatFiniteDifferencesGive) {
    const Sample sample = heavyTailed(60, 2);
    const Fit result = fit(sample, *family);
    const RiskSlice slice(sample, family, result);
    const RiskTerms here = slice.at({0.31, -0.43});
    EXPECT_NEAR(here.risk / family->risk(plainResiduals(sample, {-0.43, 0.31}), *result.scale), 1,
                1e-12);

    constexpr double h = 1e-6;
    const auto expectRate = [&](double rate, double above, double below) {
        EXPECT_NEAR(rate, (above - below) / (2 * h), 1e-5 * (here.risk + std::abs(rate)));
    };
    const RiskTerms right = slice.at({0.31 + h, -0.43});
    const RiskTerms left = slice.at({0.31 - h, -0.43});
    const RiskTerms up = slice.at({0.31, -0.43 + h});
    const RiskTerms down = slice.at({0.31, -0.43 - h});
    expectRate(here.gradient.x, right.risk, left.risk);
    expectRate(here.gradient.y, up.risk, down.risk);
    expectRate(here.hessian.xx, right.gradient.x, left.gradient.x);
    expectRate(here.hessian.xy, up.gradient.x, down.gradient.x);
    expectRate(here.hessian.yy, up.gradient.y, down.gradient.y);
}

TEST_P(Risks, OverAWindowAreThoseAtItsNodes) {
    const Sample sample = heavyTailed(200, 3);
    const RiskSlice slice(sample, family, fit(sample, *family, {{2}}));
    const Window window{{-1, 2}, {-5, 4}};
    const Grid grid = slice.over(window, 21, 13);
    for (int node = 0; node < 21 * 13; ++node) {
        const int row = node / 21;
        ASSERT_NEAR(grid.values[node],
                    slice.at({window.x.at(node % 21 / 20.0), window.y.at(row / 12.0)}).risk,
                    2e-3 * std::ranges::max(grid.values));
    }
}

TEST_P(Risks, KeepTheOptimumInPlaceThroughTheDerivation) {
    const Sample sample = simulate({.noise = GetParam(), .n = 41});
    const Fit result = fit(sample, *family);
    const Derivation lines = derive(sample, *family, result, true);
    const std::size_t middle = lines.indexOf(0);
    EXPECT_NEAR(lines.places[middle], result.coefficients[1], 1e-12);
    EXPECT_NEAR(std::log(lines.product[middle]), -lines.nll[middle], 1e-9);
    EXPECT_NEAR(lines.bestScale[middle] / *result.scale, 1, 1e-6);
    for (const Column& curve : {lines.nll, lines.sum, lines.profileNll}) {
        EXPECT_NEAR(curve[middle], std::ranges::min(curve), 1e-7);
    }
}

TEST(Products, UnderflowAndOverflowWhileTheLogsCarryOn) {
    const auto peak = [](const Settings& settings) {
        const Analysis analysis = analyse(sceneWith(settings), {Part::Derivation});
        EXPECT_NEAR(std::ranges::min(analysis.derivation->nll), *analysis.fit().nll, 1e-8);
        return std::ranges::max(analysis.derivation->product);
    };
    EXPECT_GT(peak({{"n", "490"}}), 0);
    EXPECT_EQ(peak({{"n", "560"}}), 0);
    EXPECT_EQ(peak({{"n", "600"}, {"noise-scale", "0.01"}}), infinity);
}

Descent descentOf(const Settings& settings) {
    return *analyse(sceneWith(settings), {Part::Descent}).descent;
}

TEST(Optimisers, NewtonSolvesLeastSquaresInOneStep) {
    const Descent descent = descentOf({{"method", "newton"}});
    EXPECT_EQ(descent.outcome, Descent::Arrives);
    EXPECT_EQ(descent.settled, 1);
}

TEST(Optimisers, DivergeJustAboveTheStableRate) {
    const double stable = descentOf({}).stableRate;
    EXPECT_NE(descentOf({{"rate", toText(0.98 * stable)}}).outcome, Descent::Diverges);
    EXPECT_EQ(descentOf({{"rate", toText(1.02 * stable)}}).outcome, Descent::Diverges);
    EXPECT_EQ(descentOf({{"rate", "1e9"}, {"loss", "lp"}, {"loss-shape", "20"}}).outcome,
              Descent::Diverges);
}

TEST(Optimisers, FindASecondMinimumUnderACauchyLossWithOutliers) {
    const Analysis analysis = analyse(sceneWith({{"outliers", "0.4"},
                                                 {"loss", "cauchy"},
                                                 {"fixed-scale", "1"},
                                                 {"x-range", "-3,3"},
                                                 {"rate", "0.8"},
                                                 {"start", "1,8"}}),
                                      {Part::Descent});
    EXPECT_EQ(analysis.descent->outcome, Descent::ArrivesElsewhere);
    EXPECT_NE(analysis.landscape->slice->at({0.2, 3.5}).hessian.kind(false),
              Curvature::PositiveDefinite);
}

TEST(NormalEquations, LoseDigitsThatQrKeepsWhenXIsFarFromZero) {
    const NormalEquation near = *analyse({}, {Part::NormalEquation}).normal;
    const NormalEquation far =
        *analyse(sceneWith({{"x-centre", "1e6"}}), {Part::NormalEquation}).normal;
    EXPECT_EQ(near.gram[0][0], 100);
    EXPECT_GT(near.digitsByInverse, 13);
    EXPECT_NEAR(std::log10(far.condition), 24 - std::log10(100.0 / 3), 0.2);
    EXPECT_GT(far.digitsByQr, far.digitsByInverse + 2);
}

} // namespace

} // namespace lab
