#include "core/scene/parameter.h"
#include "ui/figures/views.h"
#include "ui/pages/figure_widget.h"
#include "ui/pages/main_window.h"
#include "ui/pages/style.h"
#include "ui/render/renderer.h"

#include <QApplication>
#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace lab {
namespace {

/// From data in memory to the full result.
void timeFit(benchmark::State& state, const Scene& scene) {
    const Sample sample = simulate(scene.world);
    const std::shared_ptr<const Family> family = scene.assumed().make();
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(fit(sample, *family));
    }
}

/// 128 × 128 values, the choice of window and the contours.
void timeSurface(benchmark::State& state, const Scene& scene) {
    const Analysis analysis = analyse(scene, {});
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(
            computeSurface(*analysis.sample, *analysis.family, analysis.fit(), {}));
    }
}

/// What the window does after an edit: the analysis, then the views' figures, painted in two
/// columns of 1240 × 760 pixels in all.
void timeEdit(benchmark::State& state, Scene scene, const std::vector<std::string>& names,
              const std::function<void(Scene&, double)>& edit) {
    Needs needs;
    for (const std::string& name : names) {
        needs = needs | view(name).needs;
    }

    const double ratio = qApp->devicePixelRatio();
    QImage image(QSize(1240, 760) * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    const QSizeF cell(names.size() > 1 ? 620 : 1240, names.size() > 2 ? 380 : 760);

    Analysis analysis = analyse(scene, needs);
    int step = 0;
    for ([[maybe_unused]] auto iteration : state) {
        edit(scene, 0.1 * std::sin(++step));
        analysis = analyse(scene, needs, &analysis);

        const Canvas canvas(&image, currentLook().theme);
        canvas.painter().fillRect(0, 0, 1240, 760, currentLook().theme.card);
        for (std::size_t k = 0; k < names.size(); ++k) {
            const QPointF corner(k % 2 == 0 ? 0 : cell.width(), k < 2 ? 0 : cell.height());
            drawSheet(canvas, view(names[k]).make(analysis), {corner, cell}, {});
        }
    }
}

const std::vector<std::string> explore{"data", "surface", "residuals", "qq"};

void timeFrame(benchmark::State& state, const Scene& scene) {
    timeEdit(state, scene, explore,
             [](Scene& edited, double wobble) { edited.world.scale = 1 + wobble; });
}

void timeLineDrag(benchmark::State& state, const Scene& scene) {
    timeEdit(state, scene, explore, [](Scene& edited, double wobble) {
        edited.display.yourLine = true;
        edited.display.guess = {wobble, 0.2 + wobble};
    });
}

void timePointDrag(benchmark::State& state, const Scene& scene) {
    timeEdit(state, scene, explore,
             [](Scene& edited, double wobble) { edited.edits.moved[0] = {5, wobble}; });
}

void timePan(benchmark::State& state, const Scene& scene) {
    timeEdit(state, scene, explore, [](Scene& edited, double wobble) {
        edited.viewpoint.zooms["surface"] = Window::around({0.2, wobble}, {0.05, 0.3});
    });
}

void timeTurn(benchmark::State& state, const Scene& scene) {
    timeEdit(state, scene, {"data", "surface-3d", "residuals", "qq"},
             [](Scene& edited, double wobble) { edited.viewpoint.turn = 1000 * wobble; });
}

void timeStartDrag(benchmark::State& state, const Scene& scene) {
    timeEdit(state, scene, {"landscape", "step-line", "step-risk", "derivatives"},
             [](Scene& edited, double wobble) {
                 edited.optimiser.start = {wobble, 3};
                 edited.viewpoint.step = 30;
             });
}

/// From the text to the verdict and its curves.
void timeVerdict(benchmark::State& state, const std::string& text) {
    Scene scene;
    applySettings(scene, {{"loss-formula", text}});
    for ([[maybe_unused]] auto iteration : state) {
        scene.model.loss.typed->text = scene.model.loss.typed->text == text ? text + " " : text;
        benchmark::DoNotOptimize(analyse(scene, {Part::Profile}));
    }
}

/// The real window, until its four plots have been painted. Time the whole process.
int launch() {
    Store store;
    MainWindow window(store);
    window.show();
    const auto isDrawn = [](const FigureWidget* widget) { return !widget->frames().empty(); };
    while (std::ranges::count_if(window.findChildren<FigureWidget*>(), isDrawn) < 4) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return 0;
}

void add(const char* job, void (*time)(benchmark::State&, const Scene&),
         std::initializer_list<std::size_t> sizes) {
    for (const FamilyKind& kind : familyKinds()) {
        for (const std::size_t n : sizes) {
            Scene scene;
            scene.world = {.noise = FamilyChoice::standard(kind), .n = n};
            benchmark::RegisterBenchmark(fmt::format("{}/{}/{}", job, kind.loss, n).c_str(), time,
                                         scene)
                ->UseRealTime()
                ->Unit(benchmark::kMillisecond);
        }
    }
}

} // namespace
} // namespace lab

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (QApplication::arguments().contains("--launch")) {
        return lab::launch();
    }

    lab::add("fit", lab::timeFit, {400, 10'000, 1'000'000});
    lab::add("surface", lab::timeSurface, {400, 10'000, 1'000'000});
    lab::add("frame", lab::timeFrame, {400, 10'000, 1'000'000});
    lab::add("drag-line", lab::timeLineDrag, {400});
    lab::add("drag-point", lab::timePointDrag, {400});
    lab::add("drag-start", lab::timeStartDrag, {400});
    lab::add("pan", lab::timePan, {400});
    lab::add("turn", lab::timeTurn, {400});
    for (const std::string text :
         {"r^2", "r^4", "sqrt(|r|)", "exp(r)-r-1", "(r^2-1)^2", "log(1+|r|)",
          "1-max(0,1-(r/4.685)^2)^3", "min(r^2,1)", "max(0,1-r)"}) {
        benchmark::RegisterBenchmark(("verdict/" + text).c_str(), lab::timeVerdict, text)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    }
    benchmark::RunSpecifiedBenchmarks();
}
