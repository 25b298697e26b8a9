#include "tests/ui/window_fixture.h"

namespace lab {
namespace {

using RepeatPage = WindowTest;
using testing::HasSubstr;

TEST_F(RepeatPage, PilesUpEstimatesAndOpensTheSampleBehindOne) {
    click("repeat");
    click("many");
    rest();
    EXPECT_EQ(plot("slopes").figure().title, "1,025 samples");

    const QPointF at = plot("slopes").frames().at(1).toPixel({0.24, 1});
    mouseDown(plot("slopes"), at);
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {},
                        plot("slopes").mapTo(&window, at.toPoint()));
    settle();
    choose("loss", "L1");
    EXPECT_EQ(store.scene().viewpoint.page, Page::Explore);
    EXPECT_NEAR(store.analysis()->fit().coefficients[1], 0.24, 0.002);
}

TEST_F(RepeatPage, ALongRunShowsItsFirstResultsAndCanBeStopped) {
    click("repeat");
    store.edit([](Scene& scene) { applySettings(scene, {{"n", "5000"}, {"repeats", "1000000"}}); });
    ASSERT_TRUE(
        QTest::qWaitFor([this] { return window.findChild<QWidget*>("stop")->isVisible(); }));
    click("stop");
    EXPECT_LT(store.scene().viewpoint.samples, 1'000'000);
    EXPECT_EQ(plot("slopes").frames().size(), 2);
}

TEST_F(RepeatPage, ACellOfTheMapOpensItsPair) {
    set({{"page", "repeat"}, {"topic", "efficiency"}, {"map-repeats", "20"}});
    QTest::mouseClick(&plot("efficiency"), Qt::LeftButton, {},
                      pixelOf("efficiency", {0, 5}).toPoint());
    rest();
    EXPECT_EQ(store.scene().world.noise.kind->noise, "cauchy");
    EXPECT_EQ(plot("summary").figure().table.at(2).at(0).text, "L2");
}

TEST_F(RepeatPage, HidesTheNoiseUntilItIsRevealed) {
    set({{"page", "repeat"}, {"topic", "noise"}});
    click("mystery");
    EXPECT_THROW(find<QComboBox>("noise"), std::runtime_error);
    EXPECT_TRUE(plot("ranking").figure().table.empty());
    click("reveal");
    EXPECT_THAT(plot("ranking").figure().reading,
                HasSubstr(store.scene().world.noise.kind->noiseTitle));
}

} // namespace
} // namespace lab
