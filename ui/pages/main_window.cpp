#include "ui/pages/main_window.h"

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
#include <QTimer>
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

/// Appears only when an analysis takes long enough to be noticed.
QLabel* busyLabel(Store& store) {
    QLabel* label = plainLabel({});
    label->setForegroundRole(QPalette::PlaceholderText);
    auto* delay = new QTimer(label);
    delay->setSingleShot(true);
    delay->setInterval(200);
    QObject::connect(delay, &QTimer::timeout, label, [label] { label->setText("Working…  "); });

    const auto update = [&store, label, delay] {
        if (!store.isBusy()) {
            delay->stop();
            label->clear();
        } else if (!delay->isActive()) {
            delay->start();
        }
    };
    QObject::connect(&store, &Store::sceneChanged, label, update);
    QObject::connect(&store, &Store::analysed, label, update);
    update();
    return label;
}

struct PageKind {
    QWidget* (*make)(Store&);
    const char* exported;
};

/// In the order of `Page`.
constexpr std::array<PageKind, 4> pageKinds{{{makeExplorePage, "overview"},
                                             {makeDerivePage, "derivation"},
                                             {makeOptimisePage, "optimiser"},
                                             {makeDensityPage, "density"}}};

QWidget* pageTabs(Store& store) {
    std::vector<QWidget*> tabs;
    for (const Choice& page : parameter("page").choices) {
        QPushButton* tab =
            editButton(store, QString::fromStdString(page.name), QString::fromStdString(page.title),
                       [&page](Scene& scene) {
                           applySettings(scene, {{"page", page.name}, {"enlarged", ""}});
                       });
        tab->setCheckable(true);
        tab->setFlat(true);
        tab->setShortcut(QKeySequence(QString("Ctrl+%1").arg(tabs.size() + 1)));
        tab->setToolTip(tab->shortcut().toString());
        follow(store, tab, [tab, index = tabs.size()](const Scene& scene) {
            tab->setChecked(static_cast<std::size_t>(scene.viewpoint.page) == index);
        });
        tabs.push_back(tab);
    }
    return rowOf(tabs, 2);
}

QWidget* pageStack(Store& store) {
    QWidget* stack = columnOf({});
    stack->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    follow(store, stack,
           [&store, stack, pages = std::make_shared<std::array<QWidget*, pageKinds.size()>>()](
               const Scene& scene) {
               const auto shown = static_cast<std::size_t>(scene.viewpoint.page);
               for (std::size_t k = 0; k < pages->size(); ++k) {
                   if (k != shown && pages->at(k) != nullptr) {
                       pages->at(k)->hide();
                   }
               }
               if (pages->at(shown) == nullptr) {
                   stack->layout()->addWidget(pages->at(shown) = pageKinds.at(shown).make(store));
               }
               pages->at(shown)->show();
           });
    return stack;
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
        const Viewpoint& at = store.scene().viewpoint;
        const bool isEnlarged = std::ranges::count(views(), at.enlarged, &View::name) > 0;
        const bool everyLine = at.page == Page::Derive && store.scene().display.everyLine;
        openExportDialog(
            store,
            view(isEnlarged
                     ? at.enlarged
                     : (everyLine ? "lines"
                                  : pageKinds.at(static_cast<std::size_t>(at.page)).exported)),
            window);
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
    QWidget* bar = rowOf({title, pageTabs(store), nullptr, busyLabel(store),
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
