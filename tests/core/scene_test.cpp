#include "core/error.h"
#include "core/scene/parameter.h"
#include "core/text.h"
#include "tests/core/cases.h"

#include <random>

namespace lab {
namespace {

using testing::HasSubstr;

TEST(Simulation, RaisingNKeepsThePointsAlreadyThere) {
    World world{.noise = choiceOf("student-t"), .outliers = 0.2};
    const Sample few = simulate(world);
    world.n = 5000;
    Sample many = simulate(world);
    many.y.resize(100);
    many.features[0].resize(100);
    EXPECT_EQ(few, many);
}

TEST(Simulation, OutliersAreTheGivenShareAndLieFiveToTenScalesUp) {
    for (const int percent : {1, 5, 10, 30}) {
        const World world{.noise = choiceOf("uniform"), .scale = 2, .outliers = percent / 100.0};
        const Column errors = plainResiduals(simulate(world), {0, 0.2});
        EXPECT_NEAR(std::ranges::count_if(errors, [](double e) { return e >= 10 && e <= 20; }),
                    percent, 1);
        EXPECT_EQ(
            std::ranges::count_if(errors, [](double e) { return (e > 2 && e < 10) || e > 20; }), 0);
    }
}

TEST(Simulation, UsesTheEngineThatTheStandardFixes) {
    // The standard gives the 10,000th output of mt19937_64 for its default seed.
    const double expected = static_cast<double>(9981545732273789042U) / 0x1p64;
    EXPECT_NEAR(draw(5489, 5000, *familyOf("uniform")).level.back(), expected, 1e-15);
}

TEST(Parameters, TheLossFollowsTheNoiseUntilOneIsChosen) {
    EXPECT_EQ(sceneWith({{"noise", "laplace"}}).assumed().kind->loss, "l1");
    EXPECT_EQ(sceneWith({{"loss", "L2"}, {"noise", "laplace"}}).assumed().kind->loss, "l2");
    EXPECT_EQ(
        sceneWith({{"noise", "huber"}, {"noise-shape", "2"}, {"match-noise", "false"}}).assumed(),
        choiceOf("huber", 2));
}

TEST(Parameters, TakeNumbersAsPeopleTypeThem) {
    const World world =
        sceneWith({{"n", "1,000"}, {"slope", "−0,5"}, {"outliers", "10%"}, {"x-range", "-1, 2e1"}})
            .world;
    EXPECT_EQ(world.n, 1000);
    EXPECT_EQ(world.slope, -0.5);
    EXPECT_EQ(world.outliers, 0.1);
    EXPECT_EQ(world.xRange, (Interval{-1, 20}));
}

TEST(Parameters, RefuseBadValuesByName) {
    for (const auto& [name, text] : {std::pair("n", "0"),
                                     {"n", "2.5"},
                                     {"n", "10000001"},
                                     {"slope", "nan"},
                                     {"slope", "1,234"},
                                     {"noise-scale", "0"},
                                     {"x-range", "3,1"},
                                     {"x-range", "1"},
                                     {"degree", "16"},
                                     {"noise-shape", "1"},
                                     {"loss", "hubber"}}) {
        const auto attempt = [setting = std::pair(name, text)] {
            sceneWith({{setting.first, setting.second}});
        };
        EXPECT_THAT(attempt, testing::ThrowsMessage<InputError>(HasSubstr(name))) << text;
    }
}

TEST(Text, FormatsNumbersForReading) {
    EXPECT_EQ(formatFixed(-0.0001, 3), "0.000");
    EXPECT_EQ(formatFixed(-1.25, 2), "−1.25");
    EXPECT_EQ(formatSignificant(9.9996), "10.0");
    EXPECT_EQ(formatSignificant(-1.234e-7), "−1.23×10⁻⁷");
    EXPECT_EQ(formatShort(200), "200");
    EXPECT_EQ(formatCount(1'002'003), "1,002,003");
}

TEST(Edits, ActAsOnAPlainListOfPoints) {
    std::mt19937_64 engine(3);
    const Sample original = simulate({.n = 8});
    Sample expected = original;
    Edits edits;
    for (int step = 0; step < 300; ++step) {
        const auto point = static_cast<std::ptrdiff_t>(engine() % expected.size());
        const Point place{1.0 * step, -2.0 * step};
        const std::uint64_t action = engine() % 5;
        if (action == 0) {
            edits.added.push_back(place);
            expected.features[0].push_back(place.x);
            expected.y.push_back(place.y);
        } else if (action == 1) {
            edits.remove(point, 8);
            if (expected.size() > 1) {
                expected.features[0].erase(expected.features[0].begin() + point);
                expected.y.erase(expected.y.begin() + point);
            }
        } else {
            edits.move(point, 8, place);
            expected.features[0][point] = place.x;
            expected.y[point] = place.y;
        }
        ASSERT_EQ(edits.appliedTo(original), expected) << step;
    }
}

} // namespace
} // namespace lab
