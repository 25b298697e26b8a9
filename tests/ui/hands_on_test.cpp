#include "core/text.h"
#include "tests/ui/window_fixture.h"
#include "ui/figures/views.h"

#include <QWheelEvent>
#include <gmock/gmock.h>

#include <set>

namespace lab {
namespace {

using testing::HasSubstr;

class HandsOn : public WindowTest {
protected:
    Point grip(const QString& name, std::size_t index) {
        return plot(name).figure().panels.at(0).handling.grips.at(index).at;
    }

    Point point(std::size_t index) {
        return {store.analysis()->sample->features[0][index], store.analysis()->sample->y[index]};
    }
};

TEST_F(HandsOn, YourLineAndItsPointOnTheSurfaceFollowEachOtherWithNoRefit) {
    click("your-line");
    rest();
    const Analysis before = *store.analysis();
    const Point left = grip("data", 0);
    const Point right = grip("data", 1);
    dragIn("data", right, {right.x, 2});
    EXPECT_NEAR(grip("surface", 0).x, (2 - left.y) / (right.x - left.x), 0.01);

    dragIn("surface", grip("surface", 0), {0.3, -1});
    const Guess guess = store.analysis()->guessed->guess;
    EXPECT_NEAR(guess.slope, 0.3, 0.005);
    EXPECT_NEAR(grip("data", 1).y, -1 + 0.3 * right.x, 0.1);
    double squares = 0;
    for (std::size_t i = 0; i < 100; ++i) {
        squares += std::pow(point(i).y - guess.at(point(i).x), 2);
    }
    EXPECT_EQ(result("risk", "yours"), formatSignificant(squares, 4));
    EXPECT_EQ(store.analysis()->fitted, before.fitted);
    EXPECT_EQ(store.analysis()->surface, before.surface);

    keyIn("data", Qt::Key_Space);
    keyIn("data", Qt::Key_Up);
    EXPECT_LT(store.analysis()->guessed->guess.slope, guess.slope);
}

TEST_F(HandsOn, AHiddenFitShowsNowhere) {
    click("show-fit");
    EXPECT_TRUE(marksOf<Line>(plot("data").figure(), Role::Fit).empty());
    EXPECT_TRUE(marksOf<Marker>(plot("surface").figure(), Role::Fit).empty());
    EXPECT_EQ(result("slope", "fit"), "–");
}

TEST_F(HandsOn, PointsAreDraggedAddedAndDeletedInOneUndoStepEach) {
    set({{"n", "6"}});
    const Scene start = store.scene();
    dragIn("data", point(2), {8, -2});
    EXPECT_NEAR(point(2).x, 8, 0.1);
    EXPECT_EQ(store.analysis()->fit().coefficients,
              fit(*store.analysis()->sample, *store.analysis()->family).coefficients);

    QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {},
                       plot("data").mapTo(&window, pixelOf("data", {3, 1.5}).toPoint()));
    rest();
    EXPECT_NEAR(point(6).y, 1.5, 0.1);
    QTest::mouseClick(&plot("data"), Qt::RightButton, {}, pixelOf("data", point(2)).toPoint());
    rest();
    EXPECT_EQ(store.analysis()->fit().n, 6);

    for (int step = 0; step < 3; ++step) {
        press(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(store.scene().edits, start.edits);
    EXPECT_EQ(store.scene().world.n, 6);
}

TEST_F(HandsOn, KeysPickMoveAddAndDeletePoints) {
    keyIn("data", Qt::Key_Period);
    const std::size_t first = *store.scene().viewpoint.point;
    const Point before = point(first);
    EXPECT_EQ(before.x, std::ranges::min(store.analysis()->sample->features[0]));
    keyIn("data", Qt::Key_Up);
    EXPECT_GT(point(first).y, before.y);
    keyIn("data", Qt::Key_Delete);
    EXPECT_EQ(store.analysis()->fit().n, 99);
    keyIn("data", Qt::Key_Insert);
    EXPECT_EQ(store.scene().viewpoint.point, 99);
}

TEST_F(HandsOn, AHoveredPointLightsUpInEveryPlot) {
    set({{"n", "8"}});
    mouseTo(plot("data"), pixelOf("data", point(3)));
    const double residual = store.analysis()->fitted->residuals[3];
    EXPECT_THAT(marksOf<Marker>(plot("data").figure(), Role::Lit).at(0).label,
                HasSubstr("loss " + formatSignificant(residual * residual)));
    EXPECT_EQ(marksOf<Marker>(plot("qq").figure(), Role::Lit).at(0).at.y, residual);
    EXPECT_EQ(marksOf<Marker>(plot("residuals").figure(), Role::Lit).at(0).at.x, residual);
    const Point through = marksOf<Line>(plot("surface").figure(), Role::Lit).at(0).points[0];
    EXPECT_NEAR(through.y + through.x * point(3).x, point(3).y, 1e-12);
}

TEST_F(HandsOn, APinnedFitStaysWhileTheLossChanges) {
    const std::string slope = result("slope", "fit");
    click("pin");
    choose("loss", "L1");
    EXPECT_EQ(result("slope", "pinned"), slope);
    EXPECT_NE(result("slope", "fit"), slope);
}

TEST_F(HandsOn, ZoomAndPanHaveAWayBack) {
    const Window whole = plot("surface").frames().at(0).window;
    const QPointF at = pixelOf("surface", {0.2, 0});
    QWheelEvent wheel(at, at, {}, {0, 480}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&plot("surface"), &wheel);
    rest();
    const Window zoomed = store.analysis()->surface->window;
    EXPECT_LT(zoomed.x.width(), 0.6 * whole.x.width());
    dragIn("surface", {0.2, 0}, {0.21, 0});
    EXPECT_NEAR(plot("surface").frames().at(0).window.x.low, zoomed.x.low - 0.01, 1e-3);
    EXPECT_LE(find<QAbstractButton>("whole-view").geometry().bottom(),
              plot("surface").frames().at(0).area.top());
    click("whole-view");
    rest();
    EXPECT_EQ(plot("surface").frames().at(0).window, whole);
    EXPECT_FALSE(store.canUndo());
}

TEST_F(HandsOn, TheReliefTurnsByMouseAndByKey) {
    click("relief");
    dragIn("surface", {0, 0.5}, {-0.5, 0.5});
    const double turned = store.scene().viewpoint.turn;
    EXPECT_GT(turned, Viewpoint{}.turn + 10);
    keyIn("surface", Qt::Key_Right);
    EXPECT_LT(store.scene().viewpoint.turn, turned);
}

TEST_F(HandsOn, AtDegreeZeroYourCurveMovesAndWidens) {
    set({{"degree", "0"}, {"slope", "0"}, {"your-line", "true"}});
    dragIn("data", grip("data", 0), {0.5, grip("data", 0).y});
    dragIn("data", grip("data", 1), {0.5 + 2 * 1.2816, grip("data", 1).y});
    EXPECT_NEAR(grip("surface", 0).x, 0.5, 0.05);
    EXPECT_NEAR(grip("surface", 0).y, 2, 0.05);
}

TEST_F(HandsOn, TheDerivationGoesLineByLineAndItsNumbersFollowTheHandle) {
    click("derive");
    click("next");
    EXPECT_EQ(plot("lines").figure().equations.size(), 2);
    rest();
    const std::string total = plot("terms").figure().table.back().at(3).text;
    EXPECT_EQ(total, "∑ " + formatFixed(-*store.analysis()->fit().nll, 2));
    dragIn("curve", grip("curve", 0), {0.25, grip("curve", 0).y});
    EXPECT_NEAR(grip("curve", 0).x, 0.25, 0.002);
    EXPECT_NE(plot("terms").figure().table.back().at(3).text, total);

    command("weights");
    EXPECT_EQ(plot("curve").figure().panels.at(0).x.label, "slope w₁");
    EXPECT_EQ(result("MSE", "fit"), formatSignificant(*store.analysis()->fit().risk / 100, 4));
}

TEST_F(HandsOn, TheOptimiserStartsAtAClickAndStepsDownTheGradient) {
    click("optimise");
    QTest::mouseClick(&plot("landscape"), Qt::LeftButton, {},
                      pixelOf("landscape", {0.8, -3}).toPoint());
    click("next");
    const Point start = *store.scene().optimiser.start;
    EXPECT_NEAR(start.x, 0.8, 0.02);
    double slope = start.x;
    for (std::size_t i = 0; i < 100; ++i) {
        slope += 0.02 * 2 * point(i).x * (point(i).y - start.y - start.x * point(i).x) / 100;
    }
    EXPECT_NEAR(marksOf<Marker>(plot("landscape").figure(), Role::Yours).at(0).at.x, slope, 1e-12);

    click("play");
    ASSERT_TRUE(QTest::qWaitFor([&] { return store.scene().viewpoint.step > 1; }));
    click("play");
    click("rewind");
    EXPECT_EQ(store.scene().viewpoint.step, 0);
    type("rate", "0.1");
    EXPECT_THAT(plot("step-risk").figure().reading, HasSubstr("diverges"));
}

void expectSound(const Figure& figure, const std::set<std::string>& ready) {
    for (const Statement& statement : figure.equations) {
        for (const Run& run : statement.equation) {
            EXPECT_TRUE(!run.matrix.empty() || ready.contains(run.tex)) << run.tex;
            EXPECT_THAT(run.tex, Not(HasSubstr("undefined")));
        }
    }
    for (const Panel& panel : figure.panels) {
        for (const Interval range : {panel.x.range, panel.y.range}) {
            EXPECT_TRUE(std::isfinite(range.width()) && range.width() > 0);
        }
    }
    EXPECT_TRUE(!figure.panels.empty() || !figure.equations.empty() || !figure.table.empty() ||
                !figure.notice.empty());
}

TEST(Views, DrawOddScenesWithFormulasThatAreReady) {
    const std::vector<std::string> all = builtInTex();
    const std::set<std::string> ready(all.begin(), all.end());
    for (const FamilyKind* kind : everyKind()) {
        for (const Settings& odd : {Settings{{"n", "1"}},
                                    {{"n", "2"}},
                                    {{"n", "3"}, {"notation", "weights"}},
                                    {{"degree", "0"}},
                                    {{"degree", "3"}, {"method", "newton"}},
                                    {{"no-intercept", "true"}},
                                    {{"fixed-scale", "0.01"}},
                                    {{"x-centre", "1e9"}},
                                    {{"rate", "1e9"}},
                                    {{"prior", "0.1"}},
                                    {{"prior", "0.1"}, {"n", "1"}},
                                    {{"dataset", "stackloss"}, {"hold-out", "0.3"}}}) {
            Scene scene;
            applySettings(scene, {{"noise", kind->labels ? "bernoulli" : kind->noise},
                                  {"loss", kind->loss},
                                  {"n", "12"},
                                  {"line", "7"},
                                  {"map-repeats", "20"},
                                  {"step", "100"},
                                  {"your-line", "true"},
                                  {"pinned-loss", "l1"}});
            applySettings(scene, odd);
            Analysis analysis = analyse(scene, {});
            for (const View& each : views()) {
                // A few families stand for the rest where it takes many fits.
                if (each.isExperiment() && kind->loss != "l2" && kind->loss != "hinge") {
                    continue;
                }
                analysis = analyse(scene, each.needs, &analysis);
                for (const Sheet::Row& row : each.make(analysis).rows) {
                    for (const Figure& figure : row.figures) {
                        SCOPED_TRACE(kind->loss + " " + odd[0].first + " " + each.name);
                        expectSound(figure, ready);
                    }
                }
            }
        }
    }
}

} // namespace

} // namespace lab
