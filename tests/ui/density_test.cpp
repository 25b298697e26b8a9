#include "tests/ui/window_fixture.h"

#include <gmock/gmock.h>

namespace lab {
namespace {

using DensityPage = WindowTest;
using testing::HasSubstr;

TEST_F(DensityPage, JudgesWhatIsTypedAndKeepsItsPlotsThroughASlip) {
    click("density");
    type("formula", "log(1+r^2)");
    EXPECT_THAT(plot("verdict").figure().reading, HasSubstr("Cauchy"));
    type("b", "0.4");
    EXPECT_THAT(plot("verdict").figure().reading, HasSubstr("b above 0.5"));

    QTest::keyClicks(&find<QLineEdit>("formula"), "+");
    settle();
    EXPECT_THAT(find<QLabel>("slip").text().toStdString(), HasSubstr("character 12"));
    EXPECT_EQ(store.scene().typed.text, "log(1+r^2)");
    EXPECT_EQ(plot("loss").frames().size(), 1);

    click("explore");
    EXPECT_THAT(plot("qq").figure().notice, HasSubstr("no density"));
}

TEST_F(DensityPage, DrawsNoiseFromATypedLoss) {
    click("density");
    type("formula", "r^4");
    click("draw-noise");
    EXPECT_LT(std::ranges::max(store.analysis()->draws->noise), 2);
    EXPECT_NEAR(store.analysis()->scale(), 1, 0.15);
}

TEST_F(DensityPage, TurnsToTheSumForLabels) {
    choose("noise", "Bernoulli");
    EXPECT_THAT(plot("data").figure().reading, HasSubstr("probability"));
    EXPECT_EQ(plot("surface").frames().size(), 1);
    click("density");
    const Line sums = marksOf<Line>(plot("implied").figure(), Role::Fit).at(0);
    for (const Point point : sums.points) {
        EXPECT_NEAR(point.y, 1, 1e-14);
    }
    EXPECT_NEAR(boundsOf(marksOf<Line>(plot("implied").figure(), Role::Pinned).at(0).points).y.high,
                1 + std::exp(-2), 1e-12);
}

} // namespace

} // namespace lab
