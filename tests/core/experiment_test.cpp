#include "core/analysis/analysis.h"
#include "core/scene/parameter.h"

#include <Eigen/Dense>
#include <gtest/gtest.h>

#include <numbers>
#include <random>

namespace lab {
namespace {

Analysis analysed(const Settings& settings, Needs needs, Pace pace = {}) {
    Scene scene;
    applySettings(scene, settings);
    Analysis analysis = analyse(scene, needs, nullptr, pace);
    while (analysis.isUnderWay()) {
        analysis = analyse(scene, needs, &analysis, pace);
    }
    return analysis;
}

std::vector<Repeats::Summary> repeated(const char* noise, const char* n, const char* losses) {
    return analysed({{"noise", noise}, {"n", n}, {"repeats", "6000"}, {"compare", losses}},
                    {Part::Repeats})
        .experiments.repeats->summaries;
}

TEST(Repeats, L1HasTwoOverPiOfThePrecisionOfL2UnderGaussianNoise) {
    const auto all = repeated("gaussian", "400", "l2,l1,huber");
    EXPECT_NEAR(std::pow(*all[0].deviation / *all[1].deviation, 2), 2 / std::numbers::pi, 0.03);
    EXPECT_NEAR(std::pow(*all[0].deviation / *all[2].deviation, 2), 0.95, 0.02);
    EXPECT_NEAR(*all[0].fisherError, *all[0].deviation, 3 * all[0].deviationError);
    EXPECT_NEAR(all[0].coverage->value, 0.95, 0.01);
    EXPECT_NEAR(all[1].coverage->value, 0.78, 0.02);
    EXPECT_FALSE(all[1].fisherError);
}

TEST(Repeats, UnderLaplaceNoiseL1WinsOnlyWithEnoughPoints) {
    const auto large = repeated("laplace", "400", "l2,l1");
    EXPECT_NEAR(large[1].closest->value, 0.63, 0.025);
    EXPECT_NEAR(std::pow(*large[0].deviation / *large[1].deviation, 2), 1.75, 0.15);
    const auto small = repeated("laplace", "6", "l2,l1");
    EXPECT_LT(*small[0].deviation, *small[1].deviation);
}

TEST(Repeats, NeitherThreadsNorInterruptionsChangeTheNumbers) {
    const Settings settings{{"noise", "student-t"}, {"n", "12"}, {"repeats", "300"}};
    const auto one = analysed(settings, {Part::Repeats}, {.threads = 1}).experiments.repeats;
    const auto other =
        analysed(settings, {Part::Repeats}, {Pace::Clock::now(), 5}).experiments.repeats;
    for (std::size_t k = 0; k < 3; ++k) {
        EXPECT_EQ(one->summaries.at(k).deviation, other->summaries.at(k).deviation);
    }
}

TEST(Repeats, FailedFitsAreCounted) {
    const auto repeats =
        analysed({{"noise", "bernoulli"}, {"n", "6"}, {"repeats", "200"}}, {Part::Repeats})
            .experiments.repeats;
    std::size_t separated = 0;
    for (std::size_t number = 1; number <= 200; ++number) {
        separated +=
            analysed({{"noise", "bernoulli"}, {"n", "6"}, {"sample", std::to_string(number)}}, {})
                        .fit()
                        .status == Status::Separated
                ? 1
                : 0;
    }
    EXPECT_GT(separated, 20);
    EXPECT_EQ(repeats->summaries.at(0).failed, separated);
}

TEST(Efficiency, TheMatchingLossIsCloseToTheBestForEveryNoise) {
    const auto map =
        analysed({{"n", "200"}, {"map-repeats", "150"}}, {Part::Efficiency}).experiments.efficiency;
    for (std::size_t k = 0; k < Efficiency::families; ++k) {
        EXPECT_GT(map->cells.at(k).at(k).precision, 0.85) << familyKinds()[k].noise;
    }
    EXPECT_LT(map->cells[4][0].precision, 0.05) << "L2 under Cauchy noise";
}

TEST(LittleData, TheVarianceComesOutTooSmallByTheKnownFactor) {
    const auto little = analysed({{"degree", "3"}}, {Part::LittleData}).experiments.littleData;
    for (const LittleData::AtSize& each : little->bySize) {
        EXPECT_NEAR(each.scaleRatio, 1 - 4.0 / static_cast<double>(each.n), 0.06);
        EXPECT_LT(each.median.training, each.median.test);
    }
}

TEST(Prior, WithL2ItIsRidgeRegressionEvenForFewerPointsThanCoefficients) {
    for (const int n : {2, 3, 40}) {
        const Analysis analysis = analysed({{"n", std::to_string(n)},
                                            {"degree", "4"},
                                            {"x-range", "-1,3"},
                                            {"prior", "0.5"},
                                            {"fixed-scale", "2"}},
                                           {});
        Eigen::MatrixXd x(n, 5);
        for (int j = 0; j < 5; ++j) {
            x.col(j) = Eigen::ArrayXd::Map(analysis.sample->features[0].data(), n).pow(j);
        }
        Eigen::MatrixXd gram = x.transpose() * x;
        gram.diagonal().tail(4).array() += 2 * 2 / (0.5 * 0.5);
        const Eigen::VectorXd ridge =
            gram.ldlt().solve(x.transpose() * Eigen::VectorXd::Map(analysis.sample->y.data(), n));
        for (int j = 0; j < 5; ++j) {
            EXPECT_NEAR(analysis.fit().coefficients.at(j), ridge[j], 1e-10);
        }
    }
}

TEST(Prior, NoNearbyModelHasAHigherPosteriorUnderAnyLoss) {
    std::mt19937 engine(3);
    std::normal_distribution<double> normal;
    for (const FamilyKind* kind : everyKind()) {
        for (const std::string n : {"2", "7", "60"}) {
            const Analysis analysis = analysed({{"noise", kind->labels ? "bernoulli" : "uniform"},
                                                {"loss", kind->loss},
                                                {"n", n},
                                                {"degree", "2"},
                                                {"prior", "0.05"},
                                                {"fixed-scale", "1.1"}},
                                               {});
            const Fit& fit = analysis.fit();
            if (fit.status == Status::Separated) {
                continue;
            }
            ASSERT_TRUE(succeeded(fit)) << kind->loss << n;
            const auto objective = [&](double step) {
                Fit moved = fit;
                for (double& weight : moved.curve.weights) {
                    weight += step * normal(engine);
                }
                moved.coefficients = moved.curve.basis.coefficients(moved.curve.weights);
                return analysis.family->scaledLoss(
                           lossArguments(moved.curve, *analysis.sample, *analysis.family),
                           fit.scale.value_or(1)) +
                       penaltyOf(moved, 0.05);
            };
            const double best = objective(0);
            ASSERT_TRUE(std::isfinite(best)) << kind->loss << n;
            for (int attempt = 0; attempt < 300; ++attempt) {
                ASSERT_GE(objective(std::pow(10, -attempt % 6 - 1)), best - 1e-8)
                    << kind->loss << n;
            }
        }
    }
}

} // namespace
} // namespace lab
