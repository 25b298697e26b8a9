#pragma once

#include "core/scene/parameter.h"
#include "ui/pages/figure_widget.h"
#include "ui/pages/main_window.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>
#include <gmock/gmock.h>

namespace lab {

/// The real window at 1366 × 768, driven by Qt input events.
class WindowTest : public testing::Test {
protected:
    void SetUp() override {
        window.setWindowState(Qt::WindowNoState);
        window.resize(1366, 740);
        window.show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
        settle();
    }

    void TearDown() override {
        QSettings().clear();
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
            .removeRecursively();
    }

    /// Waits until the analysis is in and painted.
    void settle() {
        ASSERT_TRUE(QTest::qWaitFor(
            [this] {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                return !window.desk().store().isBusy() &&
                       window.findChild<QThread*>("task") == nullptr;
            },
            60'000));
        QCoreApplication::processEvents();
        // A new size takes one round for each level of layouts that it passes through.
        for (int level = 0; level < 10; ++level) {
            QCoreApplication::sendPostedEvents();
        }
        window.repaint();
    }

    /// The same, and until a lesson's scene and the axes have stopped gliding.
    void rest() {
        ASSERT_TRUE(QTest::qWaitFor([this] {
            return window.desk().lesson() == nullptr || !window.desk().store().inGesture();
        }));
        settle();
        const auto animations = window.findChildren<QVariantAnimation*>();
        ASSERT_TRUE(QTest::qWaitFor([&] {
            return std::ranges::all_of(animations, [](auto* each) {
                return each->state() == QAbstractAnimation::Stopped;
            });
        }));
        window.repaint();
    }

    /// The visible widget of this type that has the name, or lies within one that has.
    template <class Widget>
    Widget& find(const QString& name) {
        for (QWidget* named : window.findChildren<QWidget*>(name)) {
            auto* widget = qobject_cast<Widget*>(named);
            widget = widget != nullptr ? widget : named->findChild<Widget*>();
            if (widget != nullptr && widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("nothing visible is called " + name.toStdString());
    }

    FigureWidget& plot(const QString& name) { return find<FigureWidget>(name); }

    void click(QWidget& widget) {
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
        settle();
    }

    void click(const QString& name) { click(find<QAbstractButton>(name)); }

    /// An item of a menu.
    void command(const QString& name) {
        window.findChild<QAction*>(name)->trigger();
        settle();
    }

    /// Answers the file picker that is open.
    void pick(const QString& path) {
        auto* picker = window.findChildren<QFileDialog*>().back();
        picker->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        QTest::mouseClick(picker->findChild<QDialogButtonBox*>()->buttons().front(),
                          Qt::LeftButton);
        settle();
    }

    void drop(const QString& path) {
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QDropEvent release({}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &enter);
        QCoreApplication::sendEvent(&window, &release);
        settle();
    }

    void type(const QString& name, const QString& text) {
        auto& field = find<QLineEdit>(name);
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
        settle();
    }

    /// Steps through a drop-down list with the arrow keys.
    void choose(const QString& name, const QString& title) {
        auto& box = find<QComboBox>(name);
        const int index = box.findText(title, Qt::MatchStartsWith);
        ASSERT_GE(index, 0) << title.toStdString();
        for (int steps = 0; box.currentIndex() != index && steps < box.count(); ++steps) {
            QTest::keyClick(&box, box.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        }
        settle();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), key, modifiers);
        settle();
    }

    void mouseDown(QWidget& widget, QPointF at) {
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {},
                          widget.mapTo(&window, at.toPoint()));
    }

    void mouseTo(QWidget& widget, QPointF at) {
        QTest::mouseMove(window.windowHandle(), widget.mapTo(&window, at.toPoint()));
        settle();
    }

    void mouseUp(QWidget& widget, QPointF at) {
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {},
                            widget.mapTo(&window, at.toPoint()));
        settle();
    }

    QPointF pixelOf(const QString& name, Point point) {
        return plot(name).frames().at(0).toPixel(point);
    }

    void dragIn(const QString& name, Point from, Point to) {
        const QPointF end = pixelOf(name, to);
        mouseDown(plot(name), pixelOf(name, from));
        mouseTo(plot(name), (pixelOf(name, from) + end) / 2);
        mouseTo(plot(name), end);
        mouseUp(plot(name), end);
        rest();
    }

    void keyIn(const QString& name, Qt::Key key) {
        plot(name).setFocus();
        press(key);
        rest();
    }

    void set(const Settings& settings) {
        store.edit([&](Scene& scene) { applySettings(scene, settings); });
        rest();
    }

    /// A cell of the result table.
    std::string result(const std::string& row, const std::string& column) {
        const auto& table = plot("result").figure().table;
        const auto j = std::ranges::find(table.at(0), column, &Cell::text) - table[0].begin();
        const auto found =
            std::ranges::find_if(table, [&](const auto& cells) { return cells[0].text == row; });
        return table.at(found - table.begin()).at(j).text;
    }

    QTemporaryDir folder;
    Store store;
    MainWindow window{store};
};

template <class Kind>
std::vector<Kind> marksOf(const Figure& figure, Role role, std::size_t panel = 0) {
    std::vector<Kind> found;
    for (const Mark& mark : figure.panels.at(panel).marks) {
        if (const auto* each = std::get_if<Kind>(&mark); each != nullptr && each->role == role) {
            found.push_back(*each);
        }
    }
    return found;
}

} // namespace lab
