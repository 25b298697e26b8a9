#include "ui/pages/sidebar.h"

#include "core/data/bundled.h"
#include "core/data/dataset.h"
#include "core/text.h"
#include "ui/figures/explore_figures.h"
#include "ui/pages/controls.h"
#include "ui/pages/figure_card.h"
#include "ui/pages/style.h"

#include <QLabel>
#include <QLayout>
#include <QPushButton>

namespace lab {
namespace {

bool isOpen(const Scene& scene) {
    return scene.display.mystery != Mystery::Hidden;
}

QWidget* worldCard(Store& store) {
    const auto control = [&](std::string_view name) { return controlFor(store, name); };

    auto* heading = new FigureWidget(store, {}, worldFigure);
    heading->fitHeightToText();

    QPushButton* newSample = editButton(store, "new-sample", "New sample", [](Scene& scene) {
        ++scene.world.seed;
        scene.world.sample = 1;
        scene.edits = {};
    });
    newSample->setToolTip("Draw again with the next seed");
    bindKeys(newSample, "Ctrl+N");

    QWidget* simulated = columnOf(
        {shownIf(store, isOpen, columnOf({control("noise"), control("noise-shape")}, 3)),
         shownIf(store, std::not_fn(isOpen),
                 editButton(store, "show-noise", "Reveal the hidden noise",
                            [](Scene& scene) { scene.display.mystery = Mystery::Revealed; })),
         control("noise-scale"), control("n"), control("outliers"),
         rowOf({newSample, nullptr, control("seed")}),
         foldOf("Slope, intercept, range",
                {control("slope"), control("intercept"), control("x-range"), control("x-centre"),
                 control("sample")}),
         foldOf("Break an assumption",
                {control("leverage"), control("noise-growth"), control("curvature")})},
        2);
    QLabel* source = plainLabel({}, TextStyle::Small);
    source->setObjectName("source");
    QWidget* real = columnOf({source, control("hold-out"),
                              shownIf(store, &Scene::hasImportedData,
                                      editButton(store, "simulate", "Back to simulated data",
                                                 [](Scene& scene) { scene.useData(nullptr); }))});
    QWidget* card = cardOf({heading, control("dataset"), simulated, real});
    follow(store, card, [simulated, source, real](const Scene& scene) {
        simulated->setVisible(!scene.data);
        real->setVisible(scene.data != nullptr);
        if (scene.hasImportedData()) {
            source->setText(QString::fromStdString(describe(*scene.data)));
        } else if (scene.data) {
            const Bundled& set = bundledSet(scene.data->bundled);
            source->setText(QString::fromStdString(set.teaches + " From " + set.credit + "."));
        }
    });
    return card;
}

QWidget* modelCard(Store& store) {
    const auto control = [&](std::string_view name) { return controlFor(store, name); };

    QLabel* motto = plainLabel("Its noise sets its loss.", TextStyle::Small);
    motto->setWordWrap(false);
    return cardOf({rowOf({plainLabel("Your model", TextStyle::Title), nullptr, motto}),
                   shownIf(
                       store, [](const Scene& scene) { return isOpen(scene) && !scene.data; },
                       control("match-noise")),
                   control("loss"), control("loss-shape"),
                   foldOf("Scale, degree, prior",
                          {control("fix-scale"), control("fixed-scale"), control("degree"),
                           control("no-intercept"), control("use-prior"), control("prior"),
                           control("surface-x"), control("surface-y")})});
}

} // namespace

QWidget* makeSidebar(Store& store) {
    FigureWidget* result = widgetFor(store, view("result"));
    result->fitHeightToText();

    auto* controls = scrollerOf(columnOf({worldCard(store), modelCard(store)}, 8));
    auto* results = scrollerOf(cardOf({result, nullptr}));
    controls->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    results->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    results->setMinimumHeight(scaled(150));

    QWidget* sidebar = columnOf({controls, results}, 8);
    sidebar->setFixedWidth(scaled(300));
    return sidebar;
}

} // namespace lab
