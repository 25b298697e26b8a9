#include "ui/pages/controls.h"
#include "ui/pages/figure_card.h"
#include "ui/pages/pages.h"

#include <QLabel>
#include <QPushButton>

namespace lab {
namespace {

/// The first steps are the long ones, so they get more time.
int playStep(Store& store, bool first) {
    const int now = store.scene().viewpoint.step;
    const int step = first && now == descentSteps ? 0 : std::min(descentSteps, now + 1);
    store.edit([step](Scene& scene) { scene.viewpoint.step = step; });
    return step < descentSteps ? 40 + 1200 / (step + 2) : 0;
}

QPushButton* presets(Store& store) {
    const auto from = [](const Settings& changes) {
        Settings settings{{"noise", "gaussian"},   {"noise-scale", "1"},
                          {"outliers", "0"},       {"x-range", "-10,10"},
                          {"match-noise", "true"}, {"fix-scale", "false"},
                          {"degree", "1"},         {"no-intercept", "false"},
                          {"method", "gradient"},  {"rate", "0.02"},
                          {"start", ""},           {"zoom-landscape", ""},
                          {"step", "30"}};
        settings.insert(settings.end(), changes.begin(), changes.end());
        return settings;
    };
    return presetButton(
        store, "Try",
        {{"Too large a learning rate", from({{"rate", "0.04"}, {"step", "4"}, {"start", "0.3,2"}})},
         {"x far from 0 stretches the valley", from({{"x-centre", "20"}, {"rate", "0.002"}})},
         {"x at a million costs the inverse its digits", from({{"x-centre", "1e6"}})},
         {"One feature: a parabola",
          from({{"no-intercept", "true"}, {"rate", "0.005"}, {"step", "3"}})},
         {"Kinks and no curvature: L1", from({{"loss", "l1"}, {"rate", "0.1"}})},
         {"Two minima: Cauchy with outliers", from({{"outliers", "0.4"},
                                                    {"loss", "cauchy"},
                                                    {"fixed-scale", "1"},
                                                    {"x-range", "-3,3"},
                                                    {"rate", "0.8"},
                                                    {"step", "100"},
                                                    {"start", "1,7.5"}})}});
}

} // namespace

QWidget* makeOptimisePage(Store& store) {
    const auto control = [&](std::string_view name) {
        return controlFor(store, name, Qt::Horizontal);
    };
    const auto stepper = [&](const QString& name, const QString& text, int by) {
        const auto after = [by](const Scene& scene) {
            return std::clamp(scene.viewpoint.step + by, 0, descentSteps);
        };
        return editButton(
            store, name, text, [after](Scene& scene) { scene.viewpoint.step = after(scene); },
            [after](const Scene& scene) { return after(scene) != scene.viewpoint.step; });
    };

    QWidget* strip =
        stripOf({rowOf({stepper("rewind", "Rewind", -descentSteps), stepper("back", "Back", -1),
                        stepper("next", "Step", 1),
                        playButton([&store](bool first) { return playStep(store, first); })},
                       4),
                 control("method"), control("batch"), control("rate"),
                 hintLabel("Click the surface to start."), nullptr, presets(store)});
    return columnOf({strip, cardGrid(store,
                                     {{"landscape", 0, 0, 8},
                                      {"step-line", 0, 8, 6},
                                      {"step-risk", 0, 14, 6},
                                      {"derivatives", 1, 0, 10},
                                      {"normal-equation", 1, 10, 10}},
                                     {4, 3})},
                    8);
}

} // namespace lab
