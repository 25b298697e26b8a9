#include "core/error.h"
#include "tests/core/cases.h"

#include <random>

namespace lab {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

FOR_EVERY_FAMILY(Fits);

TEST_P(Fits, ReportTheirOwnLikelihoodAndNothingNearbyIsBetter) {
    std::mt19937_64 engine(1);
    std::normal_distribution<double> normal;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const Sample plain = heavyTailed(seed == 1 ? 5000 : 20 + 9 * seed, seed);
        const Sample sample = seed % 3 == 0 ? withTies(plain) : plain;
        const bool fixed = seed % 4 == 0 && !family->properties().bounded;
        const Fit result = fit(
            sample, *family, {{seed % 2 == 0 ? 2 : 1}, fixed ? std::optional(0.7) : std::nullopt});
        ASSERT_TRUE(result.status == Status::Converged || result.status == Status::NotUnique)
            << seed;

        const double slack = 1e-9 * std::abs(*result.nll);
        EXPECT_NEAR(plainNll(sample, *family, result.coefficients, *result.scale), *result.nll,
                    slack);
        for (int trial = 0; trial < 60; ++trial) {
            const double size = std::pow(10, -1 - trial % 6);
            std::vector<double> nearby = result.coefficients;
            for (double& coefficient : nearby) {
                coefficient += size * normal(engine);
            }
            const double scale = *result.scale * std::exp(fixed ? 0 : size * normal(engine));
            ASSERT_GE(plainNll(sample, *family, nearby, scale), *result.nll - slack) << seed;
        }
    }
}

TEST_P(Fits, DoNotDependOnUnits) {
    const Sample sample = heavyTailed(80, 5);
    Sample odd = sample;
    for (std::size_t i = 0; i < odd.size(); ++i) {
        odd.features[0][i] = 1.75e12 + 6e4 * odd.features[0][i];
        odd.y[i] *= 1e-7;
    }

    const Fit expected = fit(sample, *family);
    const Fit result = fit(odd, *family);
    EXPECT_EQ(result.status, expected.status);
    EXPECT_NEAR(result.coefficients[1] * 6e4 / 1e-7, expected.coefficients[1], 1e-5);
    EXPECT_NEAR(*result.scale / 1e-7, *expected.scale, 1e-5);
}

TEST_P(Fits, OfPointsOnALineHaveZeroScale) {
    const Fit result = fit({{{0.1, 0.2, 0.4, 0.7}}, {0.33, 0.36, 0.42, 0.51}}, *family);
    EXPECT_EQ(result.status, Status::ZeroScale);
    EXPECT_THAT(result.coefficients, ElementsAre(DoubleNear(0.3, 1e-14), DoubleNear(0.3, 1e-14)));
    EXPECT_EQ(result.scale, 0);
    EXPECT_FALSE(result.nll);
}

TEST_P(Fits, RecoverTheTruthFromManyPoints) {
    const Fit result = fit(simulate({.noise = GetParam(), .scale = 2, .n = 20000}), *family);
    const double error = result.standardErrors.empty() ? 1e-4 : result.standardErrors[1];
    EXPECT_NEAR(result.coefficients[1], 0.2, 4 * error);
    EXPECT_NEAR(*result.scale, 2, 0.08);
}

TEST(Shapes, AtTheirLimitsStillReachTheOptimum) {
    for (const auto& [loss, shape] :
         {std::pair("huber", 0.001), {"huber", 1000}, {"lp", 1.001}, {"lp", 20}}) {
        const auto family = familyOf(loss, shape);
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const Sample plain = heavyTailed(10 + 5 * seed, seed);
            const Sample sample = seed % 2 == 0 ? withTies(plain) : plain;
            const FitOptions options{{1 + static_cast<int>(seed % 3)}};
            const Fit result = fit(sample, *family, options);
            ASSERT_NE(result.status, Status::IterationLimit) << loss << shape << " " << seed;
            for (const char* rival : {"l1", "l2", "minimax"}) {
                const Fit other = fit(sample, *familyOf(rival), options);
                EXPECT_LE(*result.nll,
                          plainNll(sample, *family, other.coefficients, *result.scale) + 1e-5)
                    << loss << seed;
            }
        }
    }
}

TEST(LeastSquares, AgreesWithROnAnscombesFirstSet) {
    const Sample sample{{{10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5}},
                        {8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68}};
    const Fit result = fit(sample, *familyOf("l2"));
    EXPECT_THAT(result.coefficients,
                ElementsAre(DoubleNear(3.0000909, 1e-7), DoubleNear(0.5000909, 1e-7)));
    EXPECT_THAT(result.standardErrors,
                ElementsAre(DoubleNear(1.1247468, 1e-7), DoubleNear(0.1179055, 1e-7)));
    EXPECT_NEAR(result.intervals[1].low, 0.2333701, 1e-7);
    EXPECT_NEAR(*result.risk, 13.76269, 1e-5);
    EXPECT_NEAR(*result.aic, 39.68137, 1e-5);
}

TEST(LeastSquares, KeepsFourteenDigitsOfAnIllConditionedPolynomial) {
    // Each x appears twice, with residuals ±10⁶, so the exact coefficients are all 1.
    Sample sample{{{}}};
    for (int x = 10; x <= 40; ++x) {
        for (const double residual : {-1e6, 1e6}) {
            sample.features[0].push_back(x);
            sample.y.push_back((std::pow(x, 8) - 1) / (x - 1) + residual);
        }
    }
    EXPECT_THAT(fit(sample, *familyOf("l2"), {{7}}).coefficients,
                testing::Each(DoubleNear(1, 1e-14)));
}

TEST(Constants, AreTheMeanTheMedianTheQuantileAndTheMidrange) {
    const Sample sample{{}, {3, 1, 20, 4, 2}};
    const auto constant = [&](const char* loss) {
        return fit(sample, *familyOf(loss), {{0}}).coefficients[0];
    };
    EXPECT_DOUBLE_EQ(constant("l2"), 6);
    EXPECT_DOUBLE_EQ(constant("l1"), 3);
    EXPECT_DOUBLE_EQ(constant("pinball"), 4);
    EXPECT_DOUBLE_EQ(constant("minimax"), 10.5);
}

TEST(Constants, IgnoreOneHugeValueUnderARobustLoss) {
    const Sample sample{{}, {3.1, 3.4, 3.5, 3.7, 3.8, 4.0, 4.2, 4.6, 999999999999}};
    EXPECT_NEAR(fit(sample, *familyOf("l1"), {{0}}).coefficients[0], 3.8, 1e-12);
    EXPECT_NEAR(fit(sample, *familyOf("cauchy"), {{0}}).coefficients[0], 3.75, 0.1);
}

TEST(Statuses, ManyOptimaAreNotUnique) {
    const Sample sample{{{0, 0, 1, 1}}, {1, 3, 4, 8}};
    EXPECT_EQ(fit(sample, *familyOf("l1")).status, Status::NotUnique);
    EXPECT_EQ(fit(sample, *familyOf("minimax")).status, Status::NotUnique);
    EXPECT_EQ(fit(sample, *familyOf("huber"), {{}, 0.1}).status, Status::NotUnique);
    EXPECT_EQ(fit(sample, *familyOf("epsilon-insensitive"), {{}, 10}).status, Status::NotUnique);
    EXPECT_EQ(fit(sample, *familyOf("huber"), {{}, 10}).status, Status::Converged);
    EXPECT_EQ(fit({{}, {1, 2, 2, 3}}, *familyOf("l1"), {{0}}).status, Status::Converged);
}

TEST(Statuses, AMajorityOnALineCollapsesTheCauchyScaleButNotThatOfT3) {
    const Sample sample{{{1, 2, 3, 4, 5, 6, 7}}, {5, 7, 30, 11, -4, 15, 2}};
    const Fit cauchy = fit(sample, *familyOf("cauchy"));
    EXPECT_EQ(cauchy.status, Status::ZeroScale);
    EXPECT_THAT(cauchy.coefficients, ElementsAre(DoubleNear(3, 1e-12), DoubleNear(2, 1e-12)));
    EXPECT_EQ(fit(sample, *familyOf("student-t")).status, Status::Converged);
}

TEST(Statuses, UnidentifiedFitsNameTheCause) {
    const auto why = [](const Sample& sample, Terms terms) {
        const Fit result = fit(sample, *familyOf("l1"), {terms});
        EXPECT_EQ(result.status, Status::Unidentified);
        EXPECT_FALSE(result.hasEstimate());
        return result.explanation;
    };
    EXPECT_THAT(why({{{0.1, 0.1, 0.1}}, {1, 2, 4}}, {}), HasSubstr("same x"));
    EXPECT_THAT(why({{{1, 2}}, {1, 2}}, {2}), HasSubstr("2 points cannot determine 3"));
    EXPECT_THAT(why({{{1, 2, 1, 2}}, {1, 2, 3, 5}}, {2}), HasSubstr("too few distinct"));
    EXPECT_THAT(
        why({{{1001, 1002, 1004, 1007}, {100.1, 100.2, 100.4, 100.7}}, {1, 2, 3, 5}, {"a", "b"}},
            {}),
        HasSubstr("b is collinear"));
}

TEST(Statuses, TooNarrowAUniformIsImpossible) {
    const Sample sample = heavyTailed(30, 1);
    const Fit result = fit(sample, *familyOf("minimax"), {{}, 0.01});
    EXPECT_EQ(result.status, Status::Impossible);
    EXPECT_EQ(result.coefficients, fit(sample, *familyOf("minimax")).coefficients);
    EXPECT_FALSE(result.nll);
}

TEST(Cauchy, BeatsEveryLineThroughTwoPointsOfAMixture) {
    const auto cauchy = familyOf("cauchy");
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Sample sample = heavyTailed(40, seed);
        const Column& x = sample.features[0];
        for (std::size_t i = 0; i < 18; ++i) {
            sample.y[i] = 8 - 0.5 * x[i] + 0.1 * (sample.y[i] - 0.2 * x[i]);
        }

        const Fit result = fit(sample, *cauchy, {{}, 0.3});
        for (std::size_t i = 0; i < 40; ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const double slope = (sample.y[i] - sample.y[j]) / (x[i] - x[j]);
                ASSERT_LE(*result.nll,
                          plainNll(sample, *cauchy, {sample.y[i] - slope * x[i], slope}, 0.3));
            }
        }
    }
}

TEST(Limits, TooLargeADesignIsRefused) {
    const Sample sample{{Column(3'200'000)}, Column(3'200'000)};
    EXPECT_THROW(fit(sample, *familyOf("l2"), {{15}}), InputError);
    EXPECT_THROW(fit(sample, *familyOf("l2"), {{0, false}}), InputError);
}

TEST(EpsilonInsensitive, EndsWhereAPointLiesAtTheEdgeOfTheTolerance) {
    World world{.noise = choiceOf("uniform")};
    world.outliers = 0.1;
    world.sample = 673;
    const Sample sample = simulate(world);
    const auto family = familyOf("epsilon-insensitive");
    const Fit result = fit(sample, *family);
    EXPECT_NE(result.status, Status::IterationLimit);
    for (const double factor : {0.999, 1.001}) {
        FitOptions held;
        held.fixedScale = factor * *result.scale;
        EXPECT_GT(*fit(sample, *family, held).nll, *result.nll);
    }
}

} // namespace
} // namespace lab
