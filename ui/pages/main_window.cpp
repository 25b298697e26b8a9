#include "ui/pages/main_window.h"

#include "ui/pages/activity.h"
#include "ui/pages/controls.h"
#include "ui/pages/export_dialog.h"
#include "ui/pages/pages.h"
#include "ui/pages/sidebar.h"
#include "ui/pages/style.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

namespace lab {
namespace {

QAction* addCommand(QWidget* window, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& act) {
    auto* action = new QAction(text, window);
    action->setShortcuts(keys);
    action->setToolTip(QString("%1 (%2)").arg(action->iconText(), keys.front().toString()));
    QObject::connect(action, &QAction::triggered, window, act);
    window->addAction(action);
    return action;
}

QPushButton* buttonFor(QAction* action) {
    auto* button = new QPushButton(action->text());
    button->setObjectName(action->iconText().toLower());
    button->setToolTip(action->toolTip());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QWidget* pageStack(Store& store) {
    return switchOf(
        store, [](const Scene& scene) { return static_cast<std::size_t>(scene.viewpoint.page); },
        {makeExplorePage, makeDerivePage, makeOptimisePage, makeDensityPage, makeRepeatPage});
}

QWidget* topBar(Store& store, QWidget* window) {
    QAction* undo =
        addCommand(window, "Undo", {QKeySequence("Ctrl+Z")}, [&store] { store.undo(); });
    QAction* redo =
        addCommand(window, "Redo", {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")},
                   [&store] { store.redo(); });
    QAction* reset =
        addCommand(window, "Reset", {QKeySequence("Ctrl+R")}, [&store] { store.reset(); });
    QAction* save = addCommand(window, "Export…", {QKeySequence("Ctrl+E")}, [&store, window] {
        openExportDialog(store, viewOf(store.scene()), window);
    });
    addCommand(window, "Back to all plots", {Qt::Key_Escape},
               [&store] { store.edit([](Scene& scene) { scene.viewpoint.enlarged.clear(); }); });
    addCommand(window, "Quit", {QKeySequence("Ctrl+Q")}, [window] { window->close(); });

    undo->setIcon(iconFor(Icon::Undo));
    redo->setIcon(iconFor(Icon::Redo));
    const auto updateHistory = [&store, undo, redo] {
        undo->setEnabled(store.canUndo());
        redo->setEnabled(store.canRedo());
    };
    QObject::connect(&store, &Store::sceneChanged, window, updateHistory);
    QObject::connect(&store, &Store::gestureEnded, window, updateHistory);
    updateHistory();

    QPushButton* exportButton = buttonFor(save);
    exportButton->setDefault(true);
    QLabel* title = plainLabel("Likelihood Lab", TextStyle::Title);
    title->setContentsMargins(0, 0, 24, 0);
    QWidget* bar = rowOf({title, tabsFor(store, "page", "Ctrl+"), nullptr, activityOf(store),
                          controlFor(store, "notation", Qt::Horizontal), iconButton(undo),
                          iconButton(redo), buttonFor(reset), exportButton});
    bar->layout()->setContentsMargins(22, 6, 8, 6);
    bar->setBackgroundRole(QPalette::Base);
    bar->setAutoFillBackground(true);
    return bar;
}

} // namespace

MainWindow::MainWindow(Store& store) {
    setWindowTitle("Likelihood Lab");
    setFocusPolicy(Qt::ClickFocus);

    QWidget* body = rowOf({makeSidebar(store), pageStack(store)}, 8);
    body->layout()->setContentsMargins(8, 8, 8, 8);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(topBar(store, this));
    layout->addWidget(body, 1);

    setMinimumSize(960, 600);
    const QSize roomy(1600, 960);
    resize(roomy.boundedTo(screen()->availableSize()));
    if (size() != roomy) {
        setWindowState(Qt::WindowMaximized);
    }
    setFocus();
}

} // namespace lab
