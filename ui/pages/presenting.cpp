#include "ui/pages/presenting.h"

#include "core/limits.h"
#include "ui/pages/controls.h"
#include "ui/pages/style.h"

#include <QApplication>
#include <QPainter>
#include <QShortcut>

namespace lab {
namespace {

/// With no lesson, a click takes the page's own next step, or enlarges its plots in turn.
void advance(Scene& scene, int by) {
    Viewpoint& at = scene.viewpoint;
    if (at.page == Page::Derive) {
        at.line = std::clamp(at.line + by, 1, derivationLines);
    } else if (at.page == Page::Optimise) {
        at.step = std::clamp(at.step + by, 0, descentSteps);
    } else if (at.page == Page::Repeat && at.topic == Topic::Sampling) {
        at.samples = by > 0 ? std::min(limits::repeats, 4 * at.samples)
                            : std::max<std::size_t>(1, at.samples / 4);
    } else if (at.page == Page::Repeat) {
        at.topic = static_cast<Topic>(
            std::clamp(static_cast<int>(at.topic) + by, 0, static_cast<int>(Topic::LittleData)));
    } else {
        const auto plots = at.page == Page::Explore
                               ? std::array{"", "data", "surface", "residuals", "qq"}
                               : std::array{"", "loss", "implied", "influence", "integral"};
        at.enlarged =
            plots.at((std::ranges::find(plots, at.enlarged) - plots.begin() + by + plots.size()) %
                     plots.size());
    }
}

QCursor largePointer() {
    QPixmap image(scaled(36), scaled(36));
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(currentLook().theme.yours, scaled(3)));
    painter.setBrush(withAlpha(currentLook().theme.yours, 0.25));
    painter.drawEllipse(image.rect().adjusted(scaled(2), scaled(2), -scaled(2), -scaled(2)));
    return QCursor(image);
}

} // namespace

double presentingScale(const Desk& desk, QSize screen) {
    const QSizeF room = desk.lesson() != nullptr ? QSizeF(860, 580) : QSizeF(1040, 690);
    return std::max(1.0, std::min(screen.width() / room.width(), screen.height() / room.height()));
}

void addClickerKeys(Desk& desk, QWidget* body) {
    auto* blank = new QWidget(body);
    blank->setObjectName("blank");
    blank->setPalette(QPalette(Qt::black, Qt::black));
    blank->setAutoFillBackground(true);
    blank->hide();

    const auto on = [body](Qt::Key key, const std::function<void()>& act) {
        QObject::connect(new QShortcut(key, body), &QShortcut::activated, body, act);
    };
    for (const int by : {1, -1}) {
        on(by > 0 ? Qt::Key_PageDown : Qt::Key_PageUp, [&desk, blank, by] {
            if (blank->isVisible()) {
                blank->hide();
            } else if (desk.lesson() != nullptr) {
                by > 0 ? desk.lesson()->next() : desk.lesson()->back();
            } else {
                desk.store().edit([by](Scene& scene) { advance(scene, by); });
            }
        });
    }
    if (!desk.isPresenting()) {
        return;
    }

    on(Qt::Key_B, [body, blank] {
        blank->setGeometry(body->rect());
        blank->raise();
        blank->setVisible(blank->isHidden());
    });
    on(Qt::Key_P, [] {
        QApplication::overrideCursor() != nullptr ? QApplication::restoreOverrideCursor()
                                                  : QApplication::setOverrideCursor(largePointer());
    });
    QObject::connect(body, &QObject::destroyed, &QApplication::restoreOverrideCursor);
}

QWidget* presentingStrip(Store& store) {
    const auto control = [&](std::string_view name) {
        return controlFor(store, name, Qt::Horizontal);
    };
    return stripOf({control("page"),
                    shownIf(
                        store,
                        [](const Scene& scene) {
                            return !scene.data && scene.display.mystery != Mystery::Hidden;
                        },
                        control("noise")),
                    control("loss"), control("noise-scale"), control("n"), nullptr});
}

} // namespace lab
