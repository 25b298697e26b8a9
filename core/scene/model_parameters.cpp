#include "core/formula/formula.h"
#include "core/limits.h"
#include "core/scene/describing.h"

namespace lab {
namespace {

/// Lets the model go its own way, starting from where it is.
FamilyChoice& ownLoss(Scene& scene) {
    scene.model.loss = scene.assumed();
    scene.model.matchNoise = false;
    return scene.model.loss;
}

/// Typing a formula chooses it as the loss.
Parameter formula(bool isDensity) {
    return {isDensity ? "density-formula" : "loss-formula",
            always<std::string>(isDensity ? "p(r) ∝" : "L(r) ="),
            isDensity ? "A density of your own, in r; it need not integrate to 1."
                      : "A loss of your own, in r.",
            [](const Scene& scene) { return scene.typed.text; },
            [isDensity](Scene& scene, const Value& text) {
                parseFormula(std::get<std::string>(text));
                scene.typed = {std::get<std::string>(text), isDensity, scene.typed.b};
                choose(ownLoss(scene), std::string("typed"));
            },
            {},
            {},
            [isDensity](const Scene& scene) { return scene.typed.isDensity == isDensity; }};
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
    loss.choices = lossChoices();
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
        scene.model.fixScale |= !scene.model.hasPrior();
        scene.model.fixedScale = std::get<double>(value);
    };
    return only([](const Scene& scene) { return scene.model.holdsScale(); }, scale);
}

Parameter prior() {
    Parameter prior = plain("prior", "Prior's s.d. s",
                            "The standard deviation of a Gaussian prior on every weight but the "
                            "intercept. It holds σ fixed.",
                            FIELD(model.prior), {{1e-12, 1e12}, {0.001, 10}, true});
    prior.set = [](Scene& scene, const Value& value) {
        scene.model.usePrior = true;
        scene.model.prior = std::get<double>(value);
    };
    return only([](const Scene& scene) { return scene.model.usePrior; }, prior);
}

Parameter noIntercept() {
    return {
        "no-intercept", always<std::string>("No intercept"), "Force the fit through the origin.",
        [](const Scene& scene) { return !scene.model.terms.intercept; },
        [](Scene& scene, const Value& on) { scene.model.terms.intercept = !std::get<bool>(on); }};
}

/// Other terms give the plots other axes, in which a zoom or a start would mean nothing.
Parameter forgettingPlaces(Parameter parameter) {
    parameter.set = [set = parameter.set](Scene& scene, const Value& value) {
        const Terms before = scene.model.terms;
        set(scene, value);
        if (scene.model.terms != before) {
            scene.viewpoint.zooms.clear();
            scene.optimiser.start.reset();
        }
    };
    return parameter;
}

} // namespace

std::vector<Parameter> modelParameters() {
    return {
        formula(false),
        formula(true),
        plain("b", "b", "How steeply the density falls with the loss, in exp(a − b·L).",
              FIELD(typed.b), {{1e-9, 1e9}, {0.1, 10}, true}),
        loss(),
        lossShape(),
        matchNoise(),
        plain("fix-scale", "Fix the scale", "Hold σ fixed in place of estimating it.",
              FIELD(model.fixScale)),
        forgettingPlaces(plain("degree", "Degree",
                               "0 fits a constant, 1 a line, 2 a parabola, and so on.",
                               FIELD(model.terms.degree), wholeNumbers(0, limits::degree))),
        forgettingPlaces(noIntercept()),
        plain("use-prior", "Prior on the weights",
              "Find the MAP estimate in place of the likeliest fit.", FIELD(model.usePrior)),
        prior(),
        fixedScale(),
    };
}

} // namespace lab
