#include "core/limits.h"
#include "ui/pages/controls.h"
#include "ui/pages/figure_card.h"
#include "ui/pages/pages.h"

#include <QLabel>
#include <QPushButton>

namespace lab {

QWidget* makeExplorePage(Store& store) {
    const auto control = [&](std::string_view name) {
        return controlFor(store, name, Qt::Horizontal);
    };
    QPushButton* pin = editButton(store, "pin", {}, [](Scene& scene) {
        scene.display.pinned = scene.display.pinned ? std::nullopt : std::optional(scene.assumed());
    });
    pin->setToolTip("Keep this loss's fit on show while you try another");
    QPushButton* restore =
        editButton(store, "restore", "Restore points", [](Scene& scene) { scene.edits = {}; });
    QLabel* hint = hintLabel("Drag a point, or double-click to add one.");

    QWidget* strip = stripOf({control("your-line"), control("show-fit"), control("show-truth"),
                              control("show-density"), control("show-losses"), pin, restore, hint,
                              nullptr, control("check"), control("quantity"), control("relief")});
    follow(store, strip, [=](const Scene& scene) {
        pin->setText(scene.display.pinned ? "Unpin" : "Pin fit");
        restore->setVisible(!scene.edits.empty());
        hint->setVisible(scene.edits.empty() && scene.features() <= 1 &&
                         scene.rows() <= limits::pickedPoints);
    });

    const auto checking = [](Check check) {
        return [check](const Scene& scene) { return scene.display.check == check; };
    };
    QWidget* plots = cardGrid(store,
                              {{"data", 0, 0, 1},
                               {"surface", 0, 1, 1},
                               {"residuals", 1, 0, 1},
                               {"qq", 1, 1, 1, 1, checking(Check::Qq)},
                               {"fitted", 1, 1, 1, 1, checking(Check::Fitted)},
                               {"weights", 1, 1, 1, 1, checking(Check::Weights)}},
                              {1, 1});
    return columnOf({strip, plots, figureCard(store, "nll")}, 8);
}

} // namespace lab
