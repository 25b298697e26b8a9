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

    const auto example = [](const char* noise, const char* n, const char* scale, const char* line) {
        return Settings{{"noise", noise},
                        {"match-noise", "true"},
                        {"n", n},
                        {"noise-scale", scale},
                        {"line", line}};
    };
    QWidget* strip = stripOf(
        {stepper("back", "Back", -1), next, controlFor(store, "every-line", Qt::Horizontal),
         nullptr, controlFor(store, "notation", Qt::Horizontal),
         presetButton(
             store, "Try",
             {{"Five points, all in view", example("gaussian", "5", "1", "2")},
              {"So many points that the product underflows", example("gaussian", "600", "1", "2")},
              {"So little noise that it overflows", example("gaussian", "600", "0.01", "2")},
              {"Uniform noise turns into minimax", example("uniform", "100", "1", "7")}})});
    return columnOf(
        {strip,
         cardGrid(store, {{"lines", 0, 0, 3, 2}, {"curve", 0, 3, 2}, {"terms", 1, 3, 2}}, {1, 1})},
        8);
}

} // namespace lab
