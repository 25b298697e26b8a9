#include "core/limits.h"
#include "core/scene/mystery.h"
#include "ui/pages/controls.h"
#include "ui/pages/figure_card.h"
#include "ui/pages/pages.h"

#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace lab {
namespace {

QWidget* control(Store& store, std::string_view name) {
    return controlFor(store, name, Qt::Horizontal);
}

Store::Edit drawMore(std::size_t count) {
    return [count](Scene& scene) {
        scene.viewpoint.samples = std::min(limits::repeats, scene.viewpoint.samples + count);
    };
}

QWidget* sampling(Store& store) {
    // It speeds up as the pile grows, but never outruns the fits.
    QPushButton* play = playButton([&store](bool) {
        if (!store.isBusy()) {
            store.edit(drawMore(1 + store.scene().viewpoint.samples / 40));
        }
        return store.scene().viewpoint.samples < 10'000 ? 120 : 0;
    });
    QWidget* strip = stripOf({rowOf({editButton(store, "one", "+1", drawMore(1)),
                                     editButton(store, "some", "+25", drawMore(25)),
                                     editButton(store, "many", "+1,000", drawMore(1000)), play,
                                     editButton(store, "clear", "Start again",
                                                [](Scene& scene) { scene.viewpoint.samples = 1; })},
                                    4),
                              control(store, "repeats"), lossMenuButton(store, "compare"),
                              control(store, "sample"),
                              shownIf(
                                  store, [](const Scene& scene) { return !scene.data; },
                                  hintLabel("Click an estimate to open its sample.")),
                              nullptr});
    return columnOf({strip, cardGrid(store, {{"fan", 0, 0, 2}, {"slopes", 0, 2, 3}}, {1}),
                     figureCard(store, "summary")},
                    8);
}

QWidget* efficiency(Store& store) {
    return columnOf(
        {stripOf({control(store, "map-repeats"),
                  hintLabel("Click a cell to compare its loss with the matching one."), nullptr}),
         cardGrid(store, {{"efficiency", 0, 0, 1}}, {1})},
        8);
}

QWidget* whichNoise(Store& store) {
    const auto isHidden = [](const Scene& scene) {
        return scene.display.mystery == Mystery::Hidden;
    };
    QWidget* strip =
        stripOf({editButton(store, "mystery", "Hide a new noise", startMystery,
                            [](const Scene& scene) { return !scene.data; }),
                 control(store, "loss"),
                 editButton(
                     store, "reveal", "Reveal",
                     [](Scene& scene) { scene.display.mystery = Mystery::Revealed; }, isHidden),
                 hintLabel("To choose a loss is to guess a noise."), nullptr});
    return columnOf(
        {strip,
         cardGrid(
             store,
             {{"residuals", 0, 0, 3}, {"qq", 1, 0, 3}, {"data", 0, 3, 2}, {"ranking", 1, 3, 2}},
             {5, 6})},
        8);
}

QWidget* assumptions(Store& store) {
    QWidget* strip =
        stripOf({control(store, "outliers"), control(store, "leverage"),
                 control(store, "noise-growth"), control(store, "curvature"), nullptr});
    return columnOf(
        {shownIf(
             store, [](const Scene& scene) { return !scene.data; }, strip),
         cardGrid(store,
                  {{"data", 0, 0, 1}, {"fitted", 0, 1, 1}, {"residuals", 1, 0, 1}, {"qq", 1, 1, 1}},
                  {1, 1})},
        8);
}

QWidget* littleData(Store& store) {
    QWidget* strip = stripOf(
        {control(store, "degree"), control(store, "use-prior"), control(store, "prior"), nullptr,
         presetButton(
             store, "Try",
             {{"Twelve points and degree 9",
               {{"n", "12"},
                {"degree", "9"},
                {"x-range", "-1,1"},
                {"slope", "1"},
                {"use-prior", "false"}}},
              {"As many points as coefficients",
               {{"n", "4"}, {"degree", "3"}, {"use-prior", "false"}}},
              {"Fewer points, and a prior", {{"n", "3"}, {"degree", "4"}, {"prior", "0.1"}}},
              {"A prior on the slope", {{"n", "5"}, {"degree", "1"}, {"prior", "0.1"}}}})});
    return columnOf({strip, cardGrid(store,
                                     {{"test-points", 0, 0, 3},
                                      {"surface", 0, 3, 3},
                                      {"by-degree", 1, 0, 2},
                                      {"by-size", 1, 2, 2},
                                      {"scale-bias", 1, 4, 2}},
                                     {1, 1})},
                    8);
}

} // namespace

QWidget* makeRepeatPage(Store& store) {
    return columnOf({rowOf({tabsFor(store, "topic", "Alt+"), nullptr}),
                     switchOf(store,
                              [](const Scene& scene) {
                                  return static_cast<std::size_t>(scene.viewpoint.topic);
                              },
                              {sampling, efficiency, whichNoise, assumptions, littleData})},
                    6);
}

} // namespace lab
