#include "ui/pages/main_window.h"

#include "ui/pages/controls.h"
#include "ui/pages/menus.h"
#include "ui/pages/opening.h"
#include "ui/pages/pages.h"
#include "ui/pages/presenting.h"
#include "ui/pages/sidebar.h"
#include "ui/pages/style.h"
#include "ui/pages/top_bar.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QVBoxLayout>

namespace lab {

MainWindow::MainWindow(Store& store) : own(store) {
    setWindowTitle("Likelihood Lab");
    setFocusPolicy(Qt::ClickFocus);
    setAcceptDrops(true);
    editMenu(own, this);
    menus = {fileMenu(own, this), lessonMenu(own, this), viewMenu(own, this)};
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&own, &Desk::rearranged, this, &MainWindow::arrange);
    arrange();

    setMinimumSize(QSize(1000, 600).boundedTo(screen()->size()));
    const QSize roomy(1600, 960);
    resize(roomy.boundedTo(screen()->availableSize()));
    if (size() != roomy) {
        setWindowState(Qt::WindowMaximized);
    }
}

// What the desk holds must outlive the widgets that show it.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && urls[0].isLocalFile()) {
        openFile(own, this, urls[0].toLocalFile());
    } else {
        openText(own, this, event->mimeData()->text());
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::arrange() {
    setFocus();
    if (body != nullptr) {
        body->hide();
        body->deleteLater();
    }
    const bool presenting = own.isPresenting();
    applyLook({Desk::theme(),
               presenting ? presentingScale(own, screen()->size()) : Desk::textScale(),
               presenting});
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));

    QWidget* contents = makeContents();
    contents->layout()->setContentsMargins(QMargins(8, 8, 8, 8) * currentLook().scale);
    body =
        presenting ? columnOf({contents}) : columnOf({makeTopBar(own, this, menus), contents}, 0);
    addClickerKeys(own, body);
    layout()->addWidget(body);
}

QWidget* MainWindow::makeContents() {
    if (own.lesson() != nullptr) {
        endWelcome();
        return makeLessonPage(own);
    }
    QWidget* pages = switchOf(
        own.store(),
        [](const Scene& scene) { return static_cast<std::size_t>(scene.viewpoint.page); },
        {makeExplorePage, makeDerivePage, makeOptimisePage, makeDensityPage, makeRepeatPage});
    return own.isPresenting()
               ? columnOf({presentingStrip(own.store()), pages}, 6)
               : rowOf({makeSidebar(own.store()), columnOf({makeWelcome(own), pages})}, 8);
}

} // namespace lab
