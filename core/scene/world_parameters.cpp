#include "core/data/bundled.h"
#include "core/limits.h"
#include "core/scene/describing.h"

namespace lab {
namespace {

Parameter dataset() {
    Parameter dataset{"dataset", always<std::string>("Data"),
                      "A published data set to use in place of simulating.",
                      [](const Scene& scene) {
                          return scene.data && !scene.hasImportedData() ? scene.data->bundled
                                                                        : std::string("none");
                      },
                      [](Scene& scene, const Value& value) {
                          const auto& name = std::get<std::string>(value);
                          scene.useData(name == "none" ? nullptr : loadBundled(name));
                          if (scene.data && hasLabels(scene.data->sample)) {
                              choose(scene.model.loss, std::string("log-loss"));
                          }
                      }};
    dataset.choices = {{"none", "Simulated"}};
    for (const Bundled& set : bundledSets()) {
        dataset.choices.push_back({set.name, set.title});
    }
    return only([](const Scene& scene) { return !scene.hasImportedData(); }, dataset);
}

Parameter holdOut() {
    Parameter share =
        plain("hold-out", "Held out",
              "The share of the data's rows that is kept back, to test the fit on.", FIELD(holdOut),
              {.allowed = {0, 0.9}, .slider = {0, 0.5}, .percent = true});
    share.set = [](Scene& scene, const Value& value) {
        scene.holdOut = std::get<double>(value);
        scene.edits = {};
    };
    return only(std::not_fn(isSimulated), share);
}

Parameter noise() {
    Parameter noise{"noise", always<std::string>("Noise"), "The distribution that ε is drawn from.",
                    [](const Scene& scene) { return scene.world.noise.kind->noise; },
                    [](Scene& scene, const Value& name) { choose(scene.world.noise, name); }};
    for (const FamilyKind* kind : everyKind()) {
        if (!kind->noise.empty()) {
            noise.choices.push_back(
                {kind->noise, capitalised(kind->noiseTitle) + (kind->labels ? " labels" : ""),
                 kind->loss});
        }
    }
    return only(isSimulated, noise);
}

Parameter noiseShape() {
    Parameter shape =
        plain("noise-shape", "", "The noise's shape, if it has one.", FIELD(world.noise.shape));
    shape.label = [](const Scene& s) { return shapeOf(s.world.noise, "--noise-shape").label; };
    shape.range = [](const Scene& s) { return shapeOf(s.world.noise, "--noise-shape").range; };
    return only([](const Scene& s) { return isSimulated(s) && s.world.noise.kind->shape; }, shape);
}

Parameter size() {
    Parameter size = plain("n", "", "The number of points.", FIELD(world.n),
                           {{1, limits::points}, {2, 1e6}, true, true});
    size.label = [](const Scene& scene) {
        return scene.display.symbols == Symbols::Theta ? "Points n" : "Points m";
    };
    return size;
}

Parameter centre() {
    return {.name = "x-centre",
            .label = always<std::string>("Centre of x"),
            .help = "Shifts the range of x and keeps its width.",
            .get = [](const Scene& scene) { return scene.world.xRange.centre(); },
            .set =
                [](Scene& scene, const Value& value) {
                    const double half = scene.world.xRange.width() / 2;
                    assign(scene, parameter("x-range"),
                           Interval{std::get<double>(value) - half, std::get<double>(value) + half},
                           "The range of x");
                },
            .range = always(Range{anySize, {0, 50}}),
            .derived = true};
}

} // namespace

std::vector<Parameter> worldParameters() {
    std::vector<Parameter> list{
        dataset(),
        holdOut(),
        noise(),
        noiseShape(),
        only([](const Scene& s) { return isSimulated(s) && !s.world.noise.kind->labels; },
             plain("noise-scale", "Noise scale σ",
                   "The width of the noise. Only for the Gaussian is it the standard deviation.",
                   FIELD(world.scale), scaleRange)),
        size(),
        plain("outliers", "Outliers",
              "The share of points that lie 5 to 10 scales above the truth.", FIELD(world.outliers),
              {.allowed = {0, 1}, .slider = {0, 0.5}, .percent = true}),
        plain("leverage", "Outliers in x",
              "The share of points whose x is recorded far to the right.", FIELD(world.leverage),
              {.allowed = {0, 1}, .slider = {0, 0.2}, .percent = true}),
        plain("noise-growth", "Noise growth",
              "The noise's scale at the right end of x, over that at the left.",
              FIELD(world.growth), {{0.001, 1000}, {1, 30}, true}),
        plain("curvature", "Curvature", "The true weight of x squared.", FIELD(world.curvature),
              {anySize, {-0.1, 0.1}}),
        plain("sample", "Sample", "Which of the seed's repeated samples is shown.",
              FIELD(world.sample), {.allowed = {1, limits::repeats}, .slider = {}, .whole = true}),
        only(always(true),
             plain("seed", "Seed", "The same seed gives the same random draws.", FIELD(world.seed),
                   {.allowed = {0, 1e15}, .slider = {}, .whole = true})),
        plain("slope", "Slope", "The true slope.", FIELD(world.slope), {anySize, {-1, 1}}),
        plain("intercept", "Intercept", "The true intercept.", FIELD(world.intercept),
              {anySize, {-5, 5}}),
        plain("x-range", "Range of x", "x is uniform between these two values.",
              FIELD(world.xRange), {anySize, {}}),
        centre(),
    };
    for (Parameter& parameter : list) {
        if (!parameter.applies) {
            parameter.applies = isSimulated;
        }
    }
    return list;
}

} // namespace lab
