#include "ui/pages/toast.h"

#include "ui/pages/controls.h"
#include "ui/pages/style.h"

#include <QLabel>
#include <QTimer>

namespace lab {

void showToast(QWidget* near, const QString& message) {
    QWidget* window = near->window();
    delete window->findChild<QLabel*>("toast", Qt::FindDirectChildrenOnly);

    QLabel* toast = plainLabel(message);
    toast->setObjectName("toast");
    toast->setParent(window);
    toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    toast->setAutoFillBackground(true);
    toast->setBackgroundRole(QPalette::Text);
    toast->setForegroundRole(QPalette::Base);
    toast->setMargin(scaled(10));
    toast->setWordWrap(toast->sizeHint().width() > window->width() - 80);
    toast->adjustSize();
    toast->move((window->width() - toast->width()) / 2, window->height() - toast->height() - 28);
    toast->show();
    QTimer::singleShot(2500 + 30 * message.size(), toast, &QObject::deleteLater);
}

} // namespace lab
