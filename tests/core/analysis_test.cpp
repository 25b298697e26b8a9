#include "core/analysis/analysis.h"
#include "core/analysis/contours.h"
#include "core/families/typed.h"
#include "core/numeric/order.h"
#include "core/scene/parameter.h"
#include "tests/core/cases.h"

#include <numeric>

namespace lab {
namespace {

FOR_EVERY_FAMILY(Surfaces);

TEST_P(Surfaces, AreTheNllAtTheirNodes) {
    for (const int degree : {0, 1, 3}) {
        for (const std::size_t n : {13, 400, 3000}) {
            const Sample sample = heavyTailed(n, n);
            const Fit result = fit(sample, *family, {{degree}});
            const Surface surface = computeSurface(sample, *family, result, {{degree}});

            // A step of 127 runs along a diagonal, and so meets every row.
            for (int node = 0; node < 128 * 128; node += n < 100 ? 7 : 127) {
                const int row = node / 128;
                const Point place{surface.window.x.at(node % 128 / 127.0),
                                  surface.window.y.at(row / 127.0)};
                const double scale = degree == 0 ? place.y : surface.scale;
                const double exact = family->negativeLogLikelihood(
                    surface.plane.curveAt(place).residuals(sample), scale);
                ASSERT_THAT(
                    surface.nll.values[node],
                    testing::DoubleNear(exact, 1e-3 + std::min(1e9, 1e-11 * std::abs(exact))))
                    << degree << " " << n << " " << node;
            }
        }
    }
}

TEST_P(Surfaces, StayRightAndSmallWherePointsRepeat) {
    Sample sample = heavyTailed(3000, 1);
    for (std::size_t i = 20; i < sample.size(); ++i) {
        sample.features[0][i] = static_cast<double>(i % 2);
        sample.y[i] = 0.3 * static_cast<double>(i % 3);
    }
    const Surface surface = computeSurface(sample, *family, fit(sample, *family), {});
    EXPECT_LT(surface.possible.size(), 30);
    const Point corner{surface.window.x.low, surface.window.y.low};
    EXPECT_THAT(
        surface.nll.values[0],
        testing::DoubleNear(family->negativeLogLikelihood(
                                surface.plane.curveAt(corner).residuals(sample), surface.scale),
                            1e-3));
}

TEST_P(Surfaces, ShowTheirWholeOuterContour) {
    for (const std::size_t n : {30, 1000}) {
        const Sample sample = simulate({.noise = GetParam(), .n = n});
        const Surface surface = computeSurface(sample, *family, fit(sample, *family), {});
        const Polyline& edge =
            surface.contours.empty() ? surface.possible : surface.contours.back().lines.at(0);
        const Window bounds = boundsOf(edge);
        EXPECT_GT(bounds.x.low, surface.window.x.low);
        EXPECT_LT(bounds.y.high, surface.window.y.high);
        EXPECT_GT(bounds.x.width(), 0.25 * surface.window.x.width());
    }
}

TEST(Planes, HaveTheCoefficientsAsCoordinates) {
    const Sample sample = heavyTailed(50, 1);
    const Curve curve = planeThrough(fit(sample, *familyOf("l1")), true).curveAt({0.5, -3});
    EXPECT_NEAR(curve.at(0), -3, 1e-12);
    EXPECT_NEAR(curve.at(2), -2, 1e-12);
}

TEST(Contours, OfL2CoverTheTruthAsOftenAsTheySayEvenForFivePoints) {
    const auto l2 = familyOf("l2");
    int covered = 0;
    for (std::uint64_t seed = 0; seed < 4000; ++seed) {
        const Sample sample = simulate({.n = 5, .seed = seed});
        const Surface surface = computeSurface(sample, *l2, fit(sample, *l2), {}, {.grid = 8});
        covered += plainNll(sample, *l2, {0, 0.2}, surface.scale) <
                           surface.best + surface.contours[1].excess
                       ? 1
                       : 0;
    }
    EXPECT_NEAR(covered / 4000.0, 0.95, 0.012);
}

TEST(Contours, OfABowlAreOneClosedCircle) {
    Grid grid{41, 41};
    for (int row = 0; row < 41; ++row) {
        for (int column = 0; column < 41; ++column) {
            grid.at(column, row) = std::hypot(column - 20, row - 20);
        }
    }

    const std::vector<Polyline> lines = contourLines(grid, 10.5, {-2, 2}, {-2, 2});
    ASSERT_EQ(lines.size(), 1);
    EXPECT_EQ(lines[0].front(), lines[0].back());
    for (const Point point : lines[0]) {
        EXPECT_NEAR(std::hypot(point.x, point.y), 1.05, 0.003);
    }
    EXPECT_EQ(contourLines(grid, 24, {-2, 2}, {-2, 2}).size(), 4);
}

TEST(Histograms, HaveASaneNumberOfBinsAndLoseNoValue) {
    Column spike(1000, 5.0);
    spike.push_back(1e12);
    for (Column values :
         {Column{0}, Column{1, 1}, Column{-1e-90, 3e-90}, spike, Column{1e15, 1e15 + 1},
          simulate({.noise = choiceOf("cauchy"), .n = 100'000}).y}) {
        sortAscending(values);
        const Histogram histogram = histogramOf(values);
        EXPECT_THAT(histogram.densities.size(), testing::AllOf(testing::Ge(2), testing::Le(75)));

        const double area = histogram.binWidth *
                            std::reduce(histogram.densities.begin(), histogram.densities.end());
        EXPECT_NEAR(area + static_cast<double>(histogram.below + histogram.above) / values.size(),
                    1, 1e-12);
    }
}

double shareOfVerdicts(Scene scene, int samples, const std::function<bool(QqVerdict)>& counts) {
    Analysis analysis = analyse(scene, {});
    int count = 0;
    for (int seed = 0; seed < samples; ++seed) {
        scene.world.seed = seed;
        analysis = analyse(scene, {Part::Residuals}, &analysis);
        count += analysis.check && counts(analysis.check->verdict) ? 1 : 0;
    }
    return static_cast<double>(count) / samples;
}

FOR_EVERY_FAMILY(QqPlots);

TEST_P(QqPlots, CallACorrectModelWrongInAtMostAboutFivePercentOfSamples) {
    for (const std::size_t n : {15, 100, 600}) {
        Scene scene;
        scene.world = {.noise = GetParam(), .n = n};
        scene.model.fixScale = n == 100;
        EXPECT_LE(
            shareOfVerdicts(scene, 400,
                            [](QqVerdict verdict) { return verdict != QqVerdict::Consistent; }),
            0.06)
            << n;
    }
}

TEST(QqVerdicts, AreAsStrictForATypedLossAsForTheFamilyThatItShifts) {
    const QqFrame known = qqFrame(*familyOf("l2"), 100);
    EXPECT_NEAR(qqFrame(*typedFamily({"(r-3)^2"}), 100).atFittedScale, known.atFittedScale, 0.01);

    Scene skewed;
    applySettings(skewed, {{"loss-formula", "exp(r)-r"}, {"noise", "typed"}});
    EXPECT_LE(shareOfVerdicts(skewed, 400,
                              [](QqVerdict verdict) { return verdict != QqVerdict::Consistent; }),
              0.06);
}

TEST(QqVerdicts, NameTheDeparture) {
    const auto share = [](const char* noise, const char* loss, QqVerdict expected) {
        Scene scene;
        scene.world = {.noise = choiceOf(noise), .n = 500};
        scene.model.matchNoise = false;
        scene.model.loss = choiceOf(loss);
        return shareOfVerdicts(scene, 50, [&](QqVerdict verdict) { return verdict == expected; });
    };
    EXPECT_GT(share("laplace", "l2", QqVerdict::HeavierTails), 0.8);
    EXPECT_GT(share("cauchy", "l2", QqVerdict::HeavierTails), 0.7);
    EXPECT_GT(share("uniform", "l2", QqVerdict::LighterTails), 0.9);
    EXPECT_GT(share("asymmetric-laplace", "l1", QqVerdict::SkewedDown), 0.9);
}

TEST(QqBands, HoldEachOrderStatisticOfTheNoiseNinetyFivePercentOfTheTime) {
    const auto laplace = familyOf("laplace");
    const QqFrame frame = qqFrame(*laplace, 20);
    ASSERT_EQ(frame.band.size(), 20);

    int inside = 0;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        Column noise = draw(seed, 20, *laplace).noise;
        sortAscending(noise);
        for (std::size_t k = 0; k < 20; ++k) {
            inside += frame.band[k].range.contains(noise[k]) ? 1 : 0;
        }
    }
    EXPECT_NEAR(inside / 40000.0, 0.95, 0.01);
}

TEST(Analyses, ReuseWhatAnEditLeftAloneAndGiveTheSameResult) {
    constexpr Needs all{Part::Surface, Part::Residuals};
    Scene scene;
    const Analysis first = analyse(scene, all);

    scene.model.matchNoise = false;
    scene.model.loss = choiceOf("cauchy");
    const Analysis second = analyse(scene, all, &first);
    EXPECT_EQ(second.sample, first.sample);

    scene.world.scale = 3;
    const Analysis third = analyse(scene, all, &second);
    const Analysis fresh = analyse(scene, all);
    EXPECT_EQ(third.draws, first.draws);
    EXPECT_EQ(third.fit().coefficients, fresh.fit().coefficients);
    EXPECT_EQ(third.surface->nll.values, fresh.surface->nll.values);
    EXPECT_EQ(analyse(scene, {}).surface, nullptr);
}

} // namespace
} // namespace lab
