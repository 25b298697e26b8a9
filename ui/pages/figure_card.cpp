#include "ui/pages/figure_card.h"

#include "ui/pages/controls.h"
#include "ui/pages/export_dialog.h"
#include "ui/pages/icons.h"
#include "ui/pages/plot_input.h"
#include "ui/pages/style.h"
#include "ui/pages/task.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace lab {

FigureWidget* widgetFor(Store& store, const View& view) {
    auto* widget = new FigureWidget(store, view.needs, [&view](const Analysis& analysis) {
        return std::move(view.make(analysis).rows.front().figures.front());
    });
    widget->setObjectName(QString::fromStdString(view.name));
    return widget;
}

QWidget* figureCard(Store& store, const std::string& name) {
    const View& shown = view(name);
    FigureWidget* figure = widgetFor(store, shown);
    QWidget* card = cardOf({figure});

    std::vector<QWidget*> buttons;

    const auto add = [&](Icon icon, const QString& called, const QString& text,
                         const std::function<void()>& act) {
        auto* action = new QAction(iconFor(icon), text, card);
        QObject::connect(action, &QAction::triggered, card, act);
        buttons.push_back(iconButton(action));
        buttons.back()->setObjectName(called);
        return action;
    };

    add(Icon::WholeView, "whole-view", "Whole view (0)", [&store, &shown] {
        store.edit([&](Scene& scene) { scene.viewpoint.zooms.erase(shown.name); });
    });
    add(Icon::Help, "help", "What does this show?",
        [&shown, card] { showMessage(card, QString::fromStdString(helpFor(shown))); });
    add(Icon::Copy, "copy", "Copy for a slide",
        [&store, &shown, card] { copyView(store, shown, card); });
    add(Icon::Save, "export", "Export…",
        [&store, &shown, card] { openExportDialog(store, shown, card); });
    if (shown.form == View::Plot) {
        attachInput(store, figure);
        QAction* enlarge = add(Icon::Enlarge, "enlarge", {}, [&store, &shown] {
            store.edit([&](Scene& scene) {
                scene.viewpoint.enlarged = scene.viewpoint.enlarged.empty() ? shown.name : "";
            });
        });
        follow(store, card, [enlarge, &shown](const Scene& scene) {
            const bool enlarged = scene.viewpoint.enlarged == shown.name;
            const QString text = enlarged ? "Back to all plots (Esc)" : "Enlarge";
            if (enlarge->text() != text) {
                enlarge->setText(text);
                enlarge->setIcon(iconFor(enlarged ? Icon::Shrink : Icon::Enlarge));
            }
        });
    } else {
        figure->fitHeightToText();
        card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QWidget* corner = rowOf(buttons, 0);
    (new QVBoxLayout(figure))->setContentsMargins({});
    figure->layout()->addWidget(corner);
    figure->layout()->setAlignment(corner, Qt::AlignTop | Qt::AlignRight);
    for (QWidget* button : buttons) {
        button->setHidden(currentLook().presenting);
    }
    follow(store, corner, [figure, corner, back = buttons.front(), &shown](const Scene& scene) {
        back->setVisible(scene.viewpoint.zooms.contains(shown.name));
        const int width = corner->sizeHint().width();
        figure->setCornerRoom(width > 0 ? width + 10 : 0);
    });
    return card;
}

QWidget* cardGrid(Store& store, const std::vector<Placement>& placements,
                  const std::vector<int>& rowWeights) {
    auto* holder = new QWidget;
    holder->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    grid->setSpacing(scaled(8));

    std::vector<QWidget*> cards;
    for (const Placement& place : placements) {
        cards.push_back(figureCard(store, place.view));
        cards.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(cards.back(), place.row, place.column, place.height, place.width);
    }
    for (int column = 0; column < grid->columnCount(); ++column) {
        grid->setColumnStretch(column, 1);
    }
    for (int row = 0; row < grid->rowCount(); ++row) {
        grid->setRowStretch(row, rowWeights.at(row));
    }

    follow(store, holder, [=, last = std::make_shared<std::string>()](const Scene& scene) {
        const std::string& enlarged = scene.viewpoint.enlarged;
        const bool moved = std::exchange(*last, enlarged) != enlarged;
        const bool isHere = std::ranges::contains(placements, enlarged, &Placement::view);
        for (std::size_t k = 0; k < cards.size(); ++k) {
            const Placement& own = placements[k];
            if (moved) {
                const Placement at =
                    isHere ? Placement{"", 0, 0, grid->columnCount(), grid->rowCount()} : own;
                grid->removeWidget(cards[k]);
                grid->addWidget(cards[k], at.row, at.column, at.height, at.width);
            }
            cards[k]->setVisible(isHere ? own.view == enlarged : !own.shown || own.shown(scene));
        }
    });
    return holder;
}

} // namespace lab
