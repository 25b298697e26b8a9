#include "ui/pages/controls.h"
#include "ui/pages/figure_card.h"
#include "ui/pages/pages.h"

#include <QPushButton>

namespace lab {

QWidget* makeDerivePage(Store& store) {
    const auto stepper = [&](const QString& name, const QString& text, int by) {
        return editButton(
            store, name, text, [by](Scene& scene) { scene.viewpoint.line += by; },
            [by](const Scene& scene) {
                return Interval{1, derivationLines}.contains(scene.viewpoint.line + by);
            });
    };
    QPushButton* next = stepper("next", "Next line", 1);
    next->setDefault(true);

    QWidget* strip =
        stripOf({stepper("back", "Back", -1), next, controlFor(store, "every-line", Qt::Horizontal),
                 nullptr,
                 presetButton(store, "Try",
                              {{"Five points, all in view", {{"n", "5"}, {"line", "2"}}},
                               {"So many points that the product underflows",
                                {{"n", "600"}, {"noise-scale", "1"}, {"line", "2"}}},
                               {"So little noise that it overflows",
                                {{"n", "600"}, {"noise-scale", "0.01"}, {"line", "2"}}},
                               {"Uniform noise turns into minimax",
                                {{"noise", "uniform"}, {"match-noise", "true"}, {"line", "7"}}}})});
    return columnOf(
        {strip,
         cardGrid(store, {{"lines", 0, 0, 3, 2}, {"curve", 0, 3, 2}, {"terms", 1, 3, 2}}, {1, 1})},
        8);
}

} // namespace lab
