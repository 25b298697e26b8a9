#include "tests/ui/window_fixture.h"
#include "ui/state/publishing.h"

#include <QApplication>
#include <QImageReader>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace lab {
namespace {

using testing::HasSubstr;

class Course : public WindowTest, public testing::WithParamInterface<int> {};

TEST_P(Course, PlaysByKeyboardAlone) {
    const Lesson& lesson = builtInLessons().at(GetParam());
    QTest::keyClick(&find<QAbstractButton>("dismiss"), Qt::Key_Space);

    // The menu's own loop runs while it is open, so its keys must already be on their way.
    QTimer keys;
    QObject::connect(&keys, &QTimer::timeout, [&] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            const bool found = menu->activeAction() != nullptr &&
                               menu->activeAction()->objectName().toStdString() == lesson.name;
            QTest::keyClick(menu, found ? Qt::Key_Return : Qt::Key_Down);
        }
    });
    keys.start(1);
    QTest::keyClick(&find<QAbstractButton>("lessons"), Qt::Key_Space);
    ASSERT_TRUE(QTest::qWaitFor([this] { return window.desk().lesson() != nullptr; }));
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));

    const auto expectWhole = [this](const Step& step) {
        rest();
        EXPECT_EQ(plot("words").figure().title, step.title);
        EXPECT_THAT(plot("words").accessibleDescription().toStdString(), Not(HasSubstr("…")))
            << "a number is missing";
        EXPECT_EQ(find<QScrollArea>("words-scroller").verticalScrollBar()->maximum(), 0)
            << step.title;
        for (const std::string& name : step.views) {
            EXPECT_NE(helpFor(view(name)), "") << plot(QString::fromStdString(name)).figure().title;
        }
    };
    for (const Step& step : lesson.steps) {
        expectWhole(step);
        if (step.hasReveal()) {
            press(step.task.empty() ? Qt::Key_1 : Qt::Key_PageDown);
            expectWhole(step);
            EXPECT_THAT(plot("words").accessibleDescription().toStdString(),
                        HasSubstr(step.task.empty() ? "(your answer)" : "Done."));
        }
        press(Qt::Key_PageDown);
    }
    EXPECT_TRUE(progressIn(lesson).finished);
    EXPECT_EQ(store.scene(), Scene{});
}

INSTANTIATE_TEST_SUITE_P(Lessons, Course, testing::Range(0, 12));

using Lecturer = WindowTest;

TEST_F(Lecturer, CanClickTheWordsOfAnAnswer) {
    window.desk().play(readLesson("step: A\nshow: data\nask: Why?\nright: So\nwrong: No"));
    rest();
    QTest::mouseClick(&plot("words"), Qt::LeftButton, {}, {40, 5});
    EXPECT_FALSE(window.desk().lesson()->attempt().revealed);
    QTest::mouseClick(&plot("words"), Qt::LeftButton, {}, {40, plot("words").height() - 8});
    EXPECT_EQ(window.desk().lesson()->attempt().answer, 1);
}

TEST_F(Lecturer, LeavesNoExportDialogBehindWhenItsLessonEnds) {
    window.desk().play(builtInLessons().front());
    command("export-figure");
    ASSERT_NE(window.findChild<QDialog*>(), nullptr);
    window.desk().leaveLesson();
    settle();
    EXPECT_EQ(window.findChild<QDialog*>(), nullptr);
}

TEST_F(Lecturer, PresentsBlanksAndComesBack) {
    press(Qt::Key_F5);
    EXPECT_TRUE(window.isFullScreen());
    press(Qt::Key_PageDown);
    EXPECT_EQ(store.scene().viewpoint.enlarged, "data");
    press(Qt::Key_B);
    EXPECT_EQ(window.grab().toImage().pixelColor(200, 200), Qt::black);
    press(Qt::Key_PageUp);
    press(Qt::Key_F5);
    EXPECT_FALSE(window.isFullScreen());
    EXPECT_EQ(store.scene().viewpoint.enlarged, "data");
}

TEST_F(Lecturer, MakesALessonWithoutProgramming) {
    command("add-step");
    QTest::keyClicks(&find<QPlainTextEdit>("caption"), "Slope {fit-slope}, $a^2$");
    set({{"noise", "cauchy"}});
    command("add-step");
    click("up");
    click("remove");
    click("clear");
    click("undo-step");
    click("undo-step");
    QMenu* controls = find<QPushButton>("controls").menu();
    controls->popup({});
    controls->setActiveAction(controls->actions().at(1));
    QTest::keyClick(controls, Qt::Key_Return);
    click("save");
    pick(folder.filePath("my.lesson"));

    const Lesson lesson = readLessonFile(folder.filePath("my.lesson"));
    EXPECT_EQ(lesson.steps.at(0).scene.world.noise.kind->noise, "cauchy");
    EXPECT_THAT(lesson.steps.at(0).controls, testing::ElementsAre("noise"));
    EXPECT_EQ(lesson.steps.at(1).text, "Slope {fit-slope}, $a^2$");
}

TEST_F(Lecturer, IsToldWhichStepHasFaultyTexOrAnUnknownName) {
    for (const std::string fault :
         {"say: $\\frac{1$", "say: {slop}", "show: overview", "controls: colour"}) {
        EXPECT_THAT([&] { prepareLesson(readLesson("step: A\nshow: data\nstep: B\n" + fault)); },
                    testing::ThrowsMessage<InputError>(HasSubstr("Step 2")));
    }
}

TEST_F(Lecturer, ExportsASweepAsAGif) {
    writeSweep({}, view("data"), {&parameter("noise-scale"), 0.5, 2, 3}, folder.filePath("a.gif"),
               {.size = {640, 360}}, [](double) {});
    EXPECT_EQ(QImageReader(folder.filePath("a.gif")).imageCount(), 3);
}

} // namespace
} // namespace lab
