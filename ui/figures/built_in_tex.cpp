#include "core/families/typed.h"
#include "core/scene/parameter.h"
#include "ui/figures/equations.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/lesson_figures.h"
#include "ui/figures/views.h"

#include <set>

namespace lab {
namespace {

void collect(std::set<std::string>& found, const Figure& figure) {
    std::vector<Statement> statements = figure.equations;
    statements.push_back({figure.aside});
    for (const Statement& statement : statements) {
        for (const Run& run : statement.equation) {
            found.insert(run.tex);
        }
    }
}

void collect(std::set<std::string>& found, const Scene& scene) {
    Analysis analysis = analyse(scene, {});
    collect(found, worldFigure(analysis));
    for (const View& each : views()) {
        if (each.isExperiment()) {
            continue;
        }
        analysis = analyse(scene, each.needs, &analysis);
        for (const Sheet::Row& row : each.make(analysis).rows) {
            for (const Figure& figure : row.figures) {
                collect(found, figure);
            }
        }
    }
}

} // namespace

std::vector<std::string> builtInTex() {
    const std::vector<std::string> numerals = digitRuns();
    std::set<std::string> found(numerals.begin(), numerals.end());

    // Between them, these scenes take every branch that chooses a formula.
    for (const FamilyKind* kind : everyKind()) {
        for (const std::string notation : {"theta", "weights"}) {
            for (const Settings& settings :
                 {Settings{{"intercept", "1"}, {"your-line", "true"}, {"noise-scale", "0.01"}},
                  Settings{{"intercept", "-1"}, {"no-intercept", "true"}, {"method", "newton"}},
                  Settings{{"noise", "gaussian"}, {"loss-formula", "min(r^2,1)"}},
                  Settings{{"b", "0.2"}, {"method", "stochastic"}},
                  Settings{{"prior", "1"}, {"curvature", "0.1"}}}) {
                Scene scene;
                applySettings(scene, {{"noise", kind->labels ? "bernoulli" : kind->noise},
                                      {"loss", kind->loss},
                                      {"notation", notation},
                                      {"n", "20"},
                                      {"line", "7"}});
                applySettings(scene, settings);
                collect(found, scene);
            }
        }
    }
    for (const Lesson& lesson : builtInLessons()) {
        for (const Step& step : lesson.steps) {
            std::ranges::copy(texOf(step), std::inserter(found, found.end()));
            found.insert({lossOf(step.scene.typed).tex, lossOf(step.lastScene().typed).tex});
        }
    }
    found.erase("");
    return {found.begin(), found.end()};
}

} // namespace lab
