// What is shown, and where the user is looking.

#include "core/limits.h"
#include "core/scene/describing.h"

namespace lab {
namespace {

Parameter zoom(const std::string& view) {
    return listOf(
        "zoom-" + view, "LEFT,RIGHT,BOTTOM,TOP", "The axes of that view.",
        [view](const Scene& scene) {
            const std::optional<Window> window = scene.viewpoint.zoom(view);
            return window ? Numbers{window->x.low, window->x.high, window->y.low, window->y.high}
                          : Numbers{};
        },
        [view](Scene& scene, const Numbers& ends) {
            scene.viewpoint.zooms.erase(view);
            if (ends.empty()) {
                return;
            }
            if (ends[0] >= ends[1] || ends[2] >= ends[3]) {
                throw InputError(
                    fmt::format("--zoom-{} must give each axis's low end first.", view));
            }
            scene.viewpoint.zooms[view] = {{ends[0], ends[1]}, {ends[2], ends[3]}};
        });
}

Parameter overlays() {
    return {"overlay", always<std::string>("Overlay"),
            "Losses to draw beside the model's, such as l1,huber.",
            [](const Scene& scene) { return namesOf(scene.display.overlays); },
            [](Scene& scene, const Value& names) {
                scene.display.overlays = kindsNamed(std::get<std::string>(names), "--overlay");
                std::erase_if(scene.display.overlays, [](const FamilyKind* kind) {
                    return kind->make == nullptr || kind->labels;
                });
            }};
}

} // namespace

std::vector<Parameter> viewParameters() {
    const auto hasManyWeights = [](const Scene& scene) { return scene.coefficients() > 2; };
    const Range anyWeight{
        .allowed = {0, limits::features * limits::degree}, .slider = {}, .whole = true};
    return {
        plain("show-fit", "Fit", "Show the fit. Hide it to guess first.", FIELD(display.fit)),
        only(isSimulated, plain("show-truth", "Truth", "Show the truth.", FIELD(display.truth))),
        plain("show-density", "Density", "Show the assumed density of y beside the data.",
              FIELD(display.density)),
        plain("show-losses", "Losses", "Show each point's loss: a square for L2, else a stem.",
              FIELD(display.losses)),
        oneOf("quantity", "Surface", "What the surface shows.", FIELD(display.quantity),
              {{"nll", "NLL"}, {"log-likelihood", "Log-likelihood"}, {"likelihood", "Likelihood"}}),
        plain("relief", "3D", "Show the surface in three dimensions.", FIELD(display.relief)),
        oneOf("notation", "Notation", "The symbols in every label and equation.",
              FIELD(display.symbols), {{"theta", "θ, n, sums"}, {"weights", "w, m, means"}}),
        plain("every-line", "All lines", "Show the derivation's later lines too.",
              FIELD(display.everyLine)),
        oneOf("check", "Check", "The Explore page's fourth plot.", FIELD(display.check),
              {{"qq", "Q-Q plot"}, {"fitted", "Against fitted"}, {"weights", "Weights"}}),
        only(hasManyWeights, plain("surface-x", "Across: weight",
                                   "Which coefficient runs across the surface, from 0.",
                                   FIELD(display.axes.x), anyWeight)),
        only(hasManyWeights,
             plain("surface-y", "Up: weight", "Which coefficient runs up the surface, from 0.",
                   FIELD(display.axes.y), anyWeight)),
        overlays(),
        oneOf("page", "Page", "The page that the window shows.", FIELD(viewpoint.page),
              {{"explore", "Explore"},
               {"derive", "Derive"},
               {"optimise", "Optimise"},
               {"density", "Loss ↔ density"},
               {"repeat", "Repeat"}}),
        plain("enlarged", "Enlarged", "The view that fills the page.", FIELD(viewpoint.enlarged)),
        zoom("data"),
        zoom("surface"),
        zoom("residuals"),
        zoom("qq"),
        zoom("landscape"),
        plain("turn", "Turn", "Of the 3D surface, in degrees.", FIELD(viewpoint.turn),
              {{-180, 180}, {-180, 180}}),
        plain("tilt", "Tilt", "Of the 3D surface, in degrees.", FIELD(viewpoint.tilt),
              {{5, 80}, {5, 80}}),
        plain("line", "Line", "The derivation's current line.", FIELD(viewpoint.line),
              wholeNumbers(1, derivationLines)),
        plain("probe", "Probe",
              "Where the derivation's numbers are taken, from -1 to 1 across its curve.",
              FIELD(viewpoint.probe), {{-1, 1}, {-1, 1}}),
        plain("step", "Step", "The optimiser's current step.", FIELD(viewpoint.step),
              wholeNumbers(0, descentSteps)),
    };
}

} // namespace lab
