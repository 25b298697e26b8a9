#include "core/text.h"
#include "tests/ui/window_fixture.h"

#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>

namespace lab {
namespace {

using Explore = WindowTest;
using testing::HasSubstr;

TEST_F(Explore, FitsTheScreenWithRoomyPlotsAndNoScrolling) {
    click("dismiss");
    choose("noise", "Student-t");
    EXPECT_EQ(window.size(), QSize(1366, 740));
    for (const char* name : {"data", "surface", "qq"}) {
        EXPECT_GT(plot(name).frames().at(0).area.height(), 150) << name;
    }
    for (const QScrollArea* area : window.findChildren<QScrollArea*>()) {
        EXPECT_FALSE(area->verticalScrollBar()->isVisible());
    }
}

TEST_F(Explore, EveryNoiseBringsItsLossToEveryPlot) {
    for (const FamilyKind& kind : familyKinds()) {
        choose("noise", QString::fromStdString(kind.noiseTitle));
        EXPECT_EQ(find<QComboBox>("loss").currentData().toString().toStdString(), kind.loss);
        EXPECT_THAT(plot("qq").figure().reading, HasSubstr(kind.noiseTitle));
        EXPECT_THAT(plot("nll").figure().title, HasSubstr(kind.method));
        EXPECT_EQ(window.findChild<QWidget*>("noise-shape")->isVisible(), kind.shape.has_value());

        const Fit expected =
            fit(simulate(store.scene().world), *FamilyChoice::standard(kind).make());
        EXPECT_EQ(result("NLL", "fit"), formatFixed(*expected.nll, 1));
        EXPECT_EQ(marksOf<Marker>(plot("surface").figure(), Role::Fit).at(0).at.x,
                  expected.coefficients[1]);
    }
}

TEST_F(Explore, ChoosingALossStopsMatchingUntilTheBoxIsTickedAgain) {
    choose("loss", "L1");
    EXPECT_FALSE(find<QAbstractButton>("match-noise").isChecked());
    EXPECT_EQ(store.scene().world.noise.kind->noise, "gaussian");
    click("match-noise");
    EXPECT_EQ(store.analysis()->kind().loss, "l2");
}

TEST_F(Explore, ADragHoldsTheAxesThenSettlesThemAndIsOneUndoStep) {
    auto& slider = find<QSlider>("noise-scale");
    const Frame before = plot("data").frames().at(0);

    mouseDown(slider, {slider.width() * 0.55, 8});
    for (const double share : {0.6, 0.8, 0.95}) {
        mouseTo(slider, {slider.width() * share, 8});
        EXPECT_EQ(plot("data").frames().at(0).window, before.window);
        EXPECT_EQ(plot("data").frames().at(0).area, before.area);
    }
    EXPECT_GT(store.analysis()->scale(), 5);

    mouseUp(slider, {slider.width() * 0.95, 8});
    rest();
    EXPECT_GT(plot("data").frames().at(0).window.y.width(), 4 * before.window.y.width());

    const Scene dragged = store.scene();
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(store.scene(), Scene{});
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(store.scene(), dragged);
}

TEST_F(Explore, TheSliderForNRunsFromTwoToAMillionAndTheKeysNeverStick) {
    auto& slider = find<QSlider>("n");
    QTest::keyClick(&slider, Qt::Key_Home);
    settle();
    EXPECT_THAT(plot("surface").figure().notice, HasSubstr("Every point lies on the fit"));

    for (int k = 0; k < 3; ++k) {
        QTest::keyClick(&slider, Qt::Key_Right);
    }
    EXPECT_EQ(store.scene().world.n, 3);

    QTest::keyClick(&slider, Qt::Key_End);
    EXPECT_TRUE(store.isBusy());
    settle();
    EXPECT_EQ(store.analysis()->fit().n, 1'000'000);
}

TEST_F(Explore, ABadTypedValueIsExplainedAndChangesNothing) {
    type("noise-scale", "-2");
    EXPECT_EQ(store.scene(), Scene{});
    const QLabel* problem =
        window.findChild<QWidget*>("noise-scale")->findChildren<QLabel*>().back();
    EXPECT_TRUE(problem->isVisible());
    EXPECT_THAT(problem->text().toStdString(), HasSubstr("Noise scale σ is -2"));

    type("noise-scale", "2,5");
    type("outliers", "10");
    EXPECT_FALSE(problem->isVisible());
    EXPECT_EQ(store.scene().world.scale, 2.5);
    EXPECT_EQ(store.scene().world.outliers, 0.1);
}

TEST_F(Explore, NewSampleChangesTheFitAndResetBringsItBack) {
    const std::string first = result("NLL", "fit");
    click("new-sample");
    EXPECT_NE(result("NLL", "fit"), first);
    click("reset");
    EXPECT_EQ(result("NLL", "fit"), first);
}

TEST_F(Explore, AnEnlargedPlotFillsThePageAndOnlyItIsComputed) {
    const int width = plot("qq").width();
    click(*plot("qq").findChild<QAbstractButton*>("enlarge"));
    EXPECT_GT(plot("qq").width(), 1.9 * width);

    click("new-sample");
    EXPECT_EQ(store.analysis()->surface, nullptr);

    press(Qt::Key_Escape);
    EXPECT_EQ(plot("qq").width(), width);
    EXPECT_EQ(plot("surface").frames().size(), 1);
}

TEST_F(Explore, AModelWithNothingToFitSaysSoOnThePlots) {
    click("Scale, degree, prior");
    type("degree", "0");
    click("no-intercept");
    EXPECT_THAT(plot("data").figure().notice, HasSubstr("nothing to fit"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(plot("surface").figure().panels.at(0).y.label, "scale σ");
}

TEST_F(Explore, TheTruthIsInSightEvenWithTwoPoints) {
    type("n", "2");
    rest();
    EXPECT_TRUE(plot("data").frames().at(0).window.contains({-10, -2}));
    EXPECT_TRUE(plot("data").frames().at(0).window.contains({10, 2}));
}

} // namespace
} // namespace lab
