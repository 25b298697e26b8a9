#include "ui/pages/top_bar.h"

#include "ui/pages/activity.h"
#include "ui/pages/controls.h"
#include "ui/pages/icons.h"
#include "ui/pages/style.h"

#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

namespace lab {
namespace {

QPushButton* buttonFor(QWidget* window, const QString& command, const QString& name,
                       const QString& text) {
    auto* action = window->findChild<QAction*>(command);
    QPushButton* button = plainButton(name, text, [action] { action->trigger(); });
    button->setToolTip(action->shortcut().toString());
    return button;
}

QWidget* history(Store& store, QWidget* window) {
    auto* undo = window->findChild<QAction*>("undo");
    auto* redo = window->findChild<QAction*>("redo");
    undo->setIcon(iconFor(Icon::Undo));
    redo->setIcon(iconFor(Icon::Redo));
    QToolButton* back = iconButton(undo);
    QToolButton* forth = iconButton(redo);
    QWidget* row = rowOf({back, forth}, 0);
    const auto update = [&store, back, forth] {
        back->setEnabled(store.canUndo());
        forth->setEnabled(store.canRedo());
    };
    QObject::connect(&store, &Store::gestureEnded, row, update);
    follow(store, row, [update](const Scene&) { update(); });

    return row;
}

QWidget* lessonHeading(Desk& desk) {
    QLabel* title =
        plainLabel(QString::fromStdString(desk.lesson()->lesson().title), TextStyle::Bold);
    title->setMinimumWidth(1);
    QPushButton* take = plainButton("take", "Explore this scene", [&desk] {
        desk.editOwn([taken = desk.store().scene()](Scene& scene) { scene = taken; });
    });
    take->setToolTip("Leave the lesson, and take its scene along");
    return rowOf({title, plainButton("leave", "Leave", [&desk] { desk.leaveLesson(); }), take}, 10);
}

} // namespace

QWidget* makeTopBar(Desk& desk, QWidget* window, const std::vector<QMenu*>& menus) {
    QLabel* title = plainLabel("Likelihood Lab", TextStyle::Title);
    title->setContentsMargins(0, 0, 18, 0);
    title->setMinimumWidth(1);
    std::vector<QWidget*> contents{
        title,
        desk.lesson() != nullptr ? lessonHeading(desk) : tabsFor(desk.store(), "page", "Ctrl+"),
        nullptr, activityOf(desk.store())};
    for (QMenu* menu : menus) {
        auto* button = new QPushButton("&" + menu->title());
        button->setObjectName(menu->title().toLower());
        button->setFlat(true);
        button->setMenu(menu);
        contents.push_back(button);
    }
    QPushButton* save = buttonFor(window, "export-figure", "export", "Export…");
    save->setDefault(desk.lesson() == nullptr);
    contents.insert(contents.end(),
                    {history(desk.store(), window), buttonFor(window, "reset", "reset", "Reset"),
                     buttonFor(window, "present", "present", "Present"), save});

    QWidget* bar = rowOf(contents, 4);
    bar->layout()->setContentsMargins(22, 6, 8, 6);
    bar->setBackgroundRole(QPalette::Base);
    bar->setAutoFillBackground(true);
    return bar;
}

QWidget* makeWelcome(Desk& desk) {
    QWidget* holder = columnOf({});

    if (QSettings().value("welcomed").toBool()) {
        holder->hide();
        return holder;
    }
    QPushButton* dismiss = plainButton("dismiss", "No, thanks", [holder] {
        endWelcome();
        holder->hide();
    });
    dismiss->setFlat(true);
    holder->layout()->setContentsMargins(14, 0, 0, 0);
    holder->layout()->addWidget(
        rowOf({plainLabel("New here? The first lesson takes five minutes."),
               plainButton("first-lesson", "Guess the line",
                           [&desk] { desk.play(builtInLessons().front()); }),
               dismiss, nullptr},
              10));
    return holder;
}

void endWelcome() {
    QSettings().setValue("welcomed", true);
}

} // namespace lab
