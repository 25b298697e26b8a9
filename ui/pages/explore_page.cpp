#include "ui/pages/explore_page.h"

#include "ui/pages/controls.h"
#include "ui/pages/figure_card.h"

#include <QGridLayout>

namespace lab {

QWidget* makeExplorePage(Store& store) {
    auto* plots = new QWidget;
    plots->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* grid = new QGridLayout(plots);
    grid->setContentsMargins({});
    grid->setSpacing(8);

    int place = 0;
    for (const char* name : {"data", "surface", "residuals", "qq"}) {
        grid->addWidget(figureCard(store, widgetFor(store, view(name))), place / 2, place % 2);
        ++place;
    }
    return columnOf({plots, figureCard(store, widgetFor(store, view("nll")), false)}, 8);
}

} // namespace lab
