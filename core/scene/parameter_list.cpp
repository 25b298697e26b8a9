#include "core/error.h"
#include "core/limits.h"
#include "core/scene/parameter.h"
#include "core/text.h"

#include <fmt/core.h>

namespace lab {
namespace {

constexpr Range scaleRange{{1e-12, 1e12}, {0.1, 10}, true};
constexpr Interval anySize{-1e15, 1e15};

template <class Result>
Parameter::OfScene<Result> always(Result result) {
    return [result](const Scene&) { return result; };
}

/// A parameter that is one field of the scene. `field` returns a reference to it.
template <class Field>
Parameter plain(std::string name, std::string label, std::string help, Field field,
                Range range = {}) {
    using Stored = std::remove_reference_t<decltype(field(std::declval<Scene&>()))>;
    using Held = std::conditional_t<std::is_arithmetic_v<Stored> && !std::is_same_v<Stored, bool>,
                                    double, Stored>;
    return {std::move(name),
            always(std::move(label)),
            std::move(help),
            [field](const Scene& scene) { return Value(static_cast<Held>(field(scene))); },
            [field](Scene& scene, const Value& value) {
                field(scene) = static_cast<Stored>(std::get<Held>(value));
            },
            always(range)};
}

#define FIELD(path) [](auto& scene) -> auto& { return scene.path; }

Parameter only(Parameter::OfScene<bool> condition, Parameter parameter) {
    parameter.applies = std::move(condition);
    return parameter;
}

bool isSimulated(const Scene& scene) {
    return scene.data == nullptr;
}

const Shape& shapeOf(const FamilyChoice& choice, std::string_view flag) {
    if (!choice.kind->shape) {
        throw InputError(fmt::format("{} does not apply: {} noise and its {} loss have no shape.",
                                     flag, choice.kind->noiseTitle, choice.kind->lossTitle));
    }
    return *choice.kind->shape;
}

/// Keeps the shape if the family stays the same.
void choose(FamilyChoice& choice, const Value& name) {
    const FamilyKind* kind = findFamilyKind(std::get<std::string>(name));
    if (kind != nullptr && kind != choice.kind) {
        choice = FamilyChoice::standard(*kind);
    }
}

/// Lets the model go its own way, starting from where it is.
FamilyChoice& ownLoss(Scene& scene) {
    scene.model.loss = scene.assumed();
    scene.model.matchNoise = false;
    return scene.model.loss;
}

Parameter noise() {
    Parameter noise{"noise", always<std::string>("Noise"), "The distribution that ε is drawn from.",
                    [](const Scene& scene) { return scene.world.noise.kind->noise; },
                    [](Scene& scene, const Value& name) { choose(scene.world.noise, name); }};
    for (const FamilyKind& kind : familyKinds()) {
        noise.choices.push_back({kind.noise, capitalised(kind.noiseTitle), kind.loss});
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

Parameter matchNoise() {
    Parameter match = plain("match-noise", "Match the world's noise",
                            "Assume the very noise that made the data.", FIELD(model.matchNoise));
    match.set = [](Scene& scene, const Value& on) {
        ownLoss(scene);
        if (std::get<bool>(on)) {
            scene.model.matchNoise = true;
            scene.model.loss = {};
        }
    };
    return only(isSimulated, match);
}

Parameter loss() {
    Parameter loss{"loss", always<std::string>("Loss"),
                   "The loss to fit with, and so the noise that is assumed. By default it matches "
                   "the world's noise.",
                   [](const Scene& scene) { return scene.assumed().kind->loss; },
                   [](Scene& scene, const Value& name) { choose(ownLoss(scene), name); }};
    for (const FamilyKind& kind : familyKinds()) {
        const std::string pair = kind.lossTitle + " ↔ " + kind.noiseTitle;
        loss.choices.push_back(
            {kind.loss, kind.lossTitle == kind.noiseTitle ? kind.lossTitle : pair, kind.noise});
    }
    return loss;
}

Parameter lossShape() {
    return {
        .name = "loss-shape",
        .label = [](const Scene& s) { return shapeOf(s.assumed(), "--loss-shape").label; },
        .help = "The loss's shape, if it has one.",
        .get = [](const Scene& s) { return s.assumed().shape; },
        .set = [](Scene& s, const Value& shape) { ownLoss(s).shape = std::get<double>(shape); },
        .range = [](const Scene& s) { return shapeOf(s.assumed(), "--loss-shape").range; },
        .applies = [](const Scene& s) { return !s.model.matchNoise && s.model.loss.kind->shape; }};
}

Parameter fixedScale() {
    Parameter scale = plain("fixed-scale", "Assumed scale σ",
                            "Hold σ at this value, as plain risk minimisation does.",
                            FIELD(model.fixedScale), scaleRange);
    scale.set = [](Scene& scene, const Value& value) {
        scene.model.fixScale = true;
        scene.model.fixedScale = std::get<double>(value);
    };
    return only([](const Scene& scene) { return scene.model.fixScale; }, scale);
}

Parameter noIntercept() {
    return {
        "no-intercept", always<std::string>("No intercept"), "Force the fit through the origin.",
        [](const Scene& scene) { return !scene.model.terms.intercept; },
        [](Scene& scene, const Value& on) { scene.model.terms.intercept = !std::get<bool>(on); }};
}

std::vector<Parameter> worldParameters() {
    std::vector<Parameter> list{
        noise(),
        noiseShape(),
        plain("noise-scale", "Noise scale σ",
              "The width of the noise. Only for the Gaussian is it the standard deviation.",
              FIELD(world.scale), scaleRange),
        plain("n", "Points n", "The number of points.", FIELD(world.n),
              {{1, limits::points}, {2, 1e6}, true, true}),
        plain("outliers", "Outliers",
              "The share of points that lie 5 to 10 scales above the truth.", FIELD(world.outliers),
              {.allowed = {0, 1}, .slider = {0, 0.5}, .percent = true}),
        plain("seed", "Seed", "The same seed gives the same random draws.", FIELD(world.seed),
              {.allowed = {0, 1e15}, .slider = {}, .whole = true}),
        plain("slope", "Slope", "The true slope.", FIELD(world.slope), {anySize, {-1, 1}}),
        plain("intercept", "Intercept", "The true intercept.", FIELD(world.intercept),
              {anySize, {-5, 5}}),
        plain("x-range", "Range of x", "x is uniform between these two values.",
              FIELD(world.xRange), {anySize, {}}),
    };
    for (Parameter& parameter : list) {
        if (!parameter.applies) {
            parameter.applies = isSimulated;
        }
    }
    return list;
}

std::vector<Parameter> modelParameters() {
    return {
        matchNoise(),
        loss(),
        lossShape(),
        plain("fix-scale", "Fix the scale", "Hold σ fixed in place of estimating it.",
              FIELD(model.fixScale)),
        fixedScale(),
        plain("degree", "Degree", "0 fits a constant, 1 a line, 2 a parabola, and so on.",
              FIELD(model.terms.degree),
              {.allowed = {0, limits::degree}, .slider = {0, limits::degree}, .whole = true}),
        noIntercept(),
    };
}

} // namespace

const std::vector<Parameter>& parameters() {
    static const std::vector<Parameter> all = [] {
        std::vector<Parameter> list = worldParameters();
        std::ranges::move(modelParameters(), std::back_inserter(list));
        return list;
    }();
    return all;
}

} // namespace lab
