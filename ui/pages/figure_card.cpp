#include "ui/pages/figure_card.h"

#include "ui/pages/controls.h"
#include "ui/pages/export_dialog.h"
#include "ui/pages/style.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace lab {

FigureWidget* widgetFor(Store& store, const View& view) {
    auto* widget = new FigureWidget(store, view.needs, [&view](const Analysis& analysis) {
        return std::move(view.make(analysis).rows.front().figures.front());
    });
    widget->setObjectName(QString::fromStdString(view.name));
    return widget;
}

QWidget* figureCard(Store& store, FigureWidget* figure, bool isPlot) {
    const View& shown = view(figure->objectName().toStdString());
    QWidget* card = cardOf({figure});

    std::vector<QWidget*> buttons;
    const auto add = [&](Icon icon, const QString& name, const QString& text,
                         const std::function<void()>& act) {
        auto* action = new QAction(iconFor(icon), text, card);
        QObject::connect(action, &QAction::triggered, card, act);
        buttons.push_back(iconButton(action));
        buttons.back()->setObjectName(name);
        return action;
    };

    add(Icon::Copy, "copy", "Copy for a slide",
        [&store, &shown, card] { copyView(store, shown, card); });
    add(Icon::Save, "export", "Export…",
        [&store, &shown, card] { openExportDialog(store, shown, card); });
    if (isPlot) {
        QAction* enlarge = add(Icon::Enlarge, "enlarge", {}, [&store, &shown] {
            store.navigate([&](Scene& scene) {
                scene.display.enlarged = scene.display.enlarged.empty() ? shown.name : "";
            });
        });
        follow(store, card, [card, enlarge, &shown](const Scene& scene) {
            const bool enlarged = scene.display.enlarged == shown.name;
            const QString text = enlarged ? "Back to all plots (Esc)" : "Enlarge";
            if (enlarge->text() != text) {
                enlarge->setText(text);
                enlarge->setIcon(iconFor(enlarged ? Icon::Shrink : Icon::Enlarge));
            }

            const bool hidden = !enlarged && !scene.display.enlarged.empty();
            if (hidden != card->isHidden() && (hidden || card->parentWidget() != nullptr)) {
                card->setHidden(hidden);
            }
        });
    } else {
        figure->fitHeightToText();
        card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QWidget* corner = rowOf(buttons, 0);
    auto* overlay = new QVBoxLayout(figure);
    overlay->setContentsMargins({});
    overlay->addWidget(corner, 0, Qt::AlignTop | Qt::AlignRight);
    figure->setCornerRoom(corner->sizeHint().width() + 10);
    return card;
}

} // namespace lab
