#include "tests/core/random_scene.h"
#include "tests/ui/window_fixture.h"
#include "ui/figures/equations.h"
#include "ui/figures/views.h"
#include "ui/pages/export_dialog.h"
#include "ui/pages/opening.h"

#include <QApplication>
#include <QDialog>
#include <QPointer>

namespace lab {
namespace {

/// Random use of the real window, mostly without waiting for its work. LAB_MONKEY_ACTIONS and
/// LAB_MONKEY_SEED make other runs.
class Monkey : public WindowTest {
protected:
    template <class Widget>
    Widget* any() {
        QList<Widget*> all = window.findChildren<Widget*>();
        all.removeIf([](const Widget* each) { return !each->isVisible() || !each->isEnabled(); });
        return all.isEmpty() ? nullptr : all[static_cast<qsizetype>(engine() % all.size())];
    }

    QPoint within(const QWidget& widget) {
        return {static_cast<int>(engine() % (widget.width() + 1)),
                static_cast<int>(engine() % (widget.height() + 1))};
    }

    void useMouse(QWidget* widget) {
        if (widget == nullptr) {
            return;
        }
        const QPointer<QWidget> alive(widget);
        const Qt::MouseButton button = engine() % 8 == 0 ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(widget, button, {}, within(*widget));
        if (alive) {
            QTest::mouseMove(widget, within(*widget));
        }
        // Always released, or the tests that follow would find the button held.
        QWidget* under = alive ? widget : &window;
        QTest::mouseRelease(under, button, {}, within(*under));
    }

    void useKeys() {
        constexpr std::array keys{Qt::Key_Period, Qt::Key_Space,  Qt::Key_Up,   Qt::Key_Left,
                                  Qt::Key_A,      Qt::Key_Delete, Qt::Key_Plus, Qt::Key_0};
        if (auto* target = any<FigureWidget>()) {
            QTest::keyClick(target, keys.at(engine() % keys.size()));
        }
    }

    void useButton() {
        auto* button = any<QPushButton>();
        if (button != nullptr && button->menu() == nullptr &&
            !QStringList{"save", "many", "play", "mystery"}.contains(button->objectName())) {
            QTest::mouseClick(button, Qt::LeftButton);
        }
    }

    void act() {
        Store& active = window.desk().store();
        const unsigned roll = engine() % 100;
        if (roll < 45) {
            active.edit([this](Scene& scene) { editAtRandom(scene, engine); });
        } else if (roll < 60) {
            useMouse(any<FigureWidget>());
        } else if (roll < 72) {
            useKeys();
        } else if (roll < 84) {
            useButton();
        } else if (roll < 92) {
            window
                .findChild<QAction*>(
                    std::array{"undo", "undo", "redo", "reset", "escape"}.at(engine() % 5))
                ->trigger();
        } else if (roll < 95) {
            QTest::keyClick(window.windowHandle(), Qt::Key_PageDown);
        } else if (roll < 96) {
            copyView(active, viewOf(active.scene()), &window);
        } else if (roll < 97) {
            openText(window.desk(), &window, "a,b,c\n1,2,0\n2,1,1\n4,7,0\n5,3,1\n6,1,1");
        } else if (roll < 98) {
            window.desk().play(builtInLessons().at(engine() % builtInLessons().size()));
        } else {
            window.desk().leaveLesson();
            closeDialogs(true);
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void closeDialogs(bool usingData) {
        for (QDialog* dialog : window.findChildren<QDialog*>()) {
            auto* use = dialog->findChild<QPushButton*>("use");
            usingData&& use != nullptr && use->isEnabled() ? use->click() : dialog->reject();
        }
    }

    void expectFreshNumbers() {
        closeDialogs(false);
        window.desk().leaveLesson();
        store.edit([](Scene& scene) { scene.repetition.mapSamples = 20; });
        rest();
        ASSERT_EQ(store.failure(), "");
        for (const FigureWidget* widget : window.findChildren<FigureWidget*>()) {
            const auto shown =
                std::ranges::find(views(), widget->objectName().toStdString(), &View::name);
            if (widget->isVisible() && shown != views().end() && !store.scene().viewpoint.stopped) {
                EXPECT_EQ(
                    textOf(widget->figure()),
                    textOf(shown->make(analyse(store.scene(), shown->needs)).rows[0].figures[0]))
                    << shown->name;
            }
        }
    }

    static std::string textOf(const Figure& figure) {
        std::string text = figure.title + figure.reading + figure.notice + latexOf({{{{figure}}}});
        for (const std::vector<Cell>& row : figure.table) {
            for (const Cell& cell : row) {
                text += " " + cell.text;
            }
        }
        return text;
    }

    std::mt19937 engine{static_cast<unsigned>(qEnvironmentVariableIntValue("LAB_MONKEY_SEED"))};
};

TEST_F(Monkey, LeavesTheScreenEqualToAFreshAnalysis) {
    const int actions = std::max(600, qEnvironmentVariableIntValue("LAB_MONKEY_ACTIONS"));
    for (int done = 1; done <= actions && !HasFailure(); ++done) {
        act();
        if (done % 200 == 0) {
            expectFreshNumbers();
        }
    }
}

} // namespace
} // namespace lab
