// What the user does by hand: edits, a guess, a pinned fit, an optimiser run.

#include "core/limits.h"
#include "core/scene/describing.h"

namespace lab {
namespace {

std::size_t rowFrom(double number) {
    if (number < 1 || number > limits::points || number != std::floor(number)) {
        throw InputError(fmt::format("{} is not a row. Rows are counted from 1.", number));
    }
    return static_cast<std::size_t>(number) - 1;
}

Parameter moved() {
    return listOf(
        "moved", "ROW,X,Y,…", "Points moved by hand.",
        [](const Scene& scene) {
            Numbers numbers;
            for (const auto& [row, to] : scene.edits.moved) {
                numbers.insert(numbers.end(), {static_cast<double>(row + 1), to.x, to.y});
            }
            return numbers;
        },
        [](Scene& scene, const Numbers& numbers) {
            scene.edits.moved.clear();
            for (std::size_t k = 0; k < numbers.size(); k += 3) {
                scene.edits.moved[rowFrom(numbers[k])] = {numbers[k + 1], numbers[k + 2]};
            }
        });
}

Parameter removed() {
    return listOf(
        "removed", "ROW,…", "Points removed by hand.",
        [](const Scene& scene) {
            Numbers numbers;
            for (const std::size_t row : scene.edits.removed) {
                numbers.push_back(static_cast<double>(row + 1));
            }
            return numbers;
        },
        [](Scene& scene, const Numbers& numbers) {
            scene.edits.removed.clear();
            for (const double number : numbers) {
                scene.edits.removed.insert(rowFrom(number));
            }
        });
}

Parameter added() {
    return listOf(
        "added", "X,Y,…", "Points added by hand.",
        [](const Scene& scene) {
            Numbers numbers;
            for (const Point point : scene.edits.added) {
                numbers.insert(numbers.end(), {point.x, point.y});
            }
            return numbers;
        },
        [](Scene& scene, const Numbers& numbers) {
            scene.edits.added.clear();
            for (std::size_t k = 0; k < numbers.size(); k += 2) {
                scene.edits.added.push_back({numbers[k], numbers[k + 1]});
            }
        });
}

Parameter guess() {
    return listOf(
        "guess", "INTERCEPT,SLOPE,SCALE", "Where your line lies.",
        [](const Scene& scene) {
            const std::optional<Guess>& guess = scene.display.guess;
            return guess ? Numbers{guess->intercept, guess->slope, guess->scale} : Numbers{};
        },
        [](Scene& scene, const Numbers& numbers) {
            if (!numbers.empty() && numbers[2] <= 0) {
                throw InputError("The scale in --guess must be above 0.");
            }
            scene.display.guess = numbers.empty()
                                      ? std::nullopt
                                      : std::optional(Guess{numbers[0], numbers[1], numbers[2]});
        });
}

Parameter start() {
    return listOf(
        "start", "X,Y", "Where on its surface the optimiser starts.",
        [](const Scene& scene) {
            const std::optional<Point>& start = scene.optimiser.start;
            return start ? Numbers{start->x, start->y} : Numbers{};
        },
        [](Scene& scene, const Numbers& numbers) {
            scene.optimiser.start =
                numbers.empty() ? std::nullopt : std::optional(Point{numbers[0], numbers[1]});
        });
}

Parameter pinnedLoss() {
    Parameter pinned{"pinned-loss", always<std::string>("Pinned loss"),
                     "A second loss to fit and show beside the first.",
                     [](const Scene& scene) {
                         return scene.display.pinned ? scene.display.pinned->kind->loss : "none";
                     },
                     [](Scene& scene, const Value& name) {
                         FamilyChoice choice = scene.display.pinned.value_or(FamilyChoice{});
                         choose(choice, name);
                         scene.display.pinned = name == Value(std::string("none"))
                                                    ? std::nullopt
                                                    : std::optional(choice);
                     }};
    pinned.choices = lossChoices();
    pinned.choices.push_back({"none", "None"});
    return pinned;
}

Parameter pinnedShape() {
    const auto pinned = [](const Scene& scene) {
        return scene.display.pinned.value_or(FamilyChoice{});
    };
    return {
        .name = "pinned-shape",
        .label = always<std::string>("Pinned shape"),
        .help = "The pinned loss's shape, if it has one.",
        .get = [=](const Scene& scene) { return pinned(scene).shape; },
        .set = [](Scene& scene,
                  const Value& shape) { scene.display.pinned->shape = std::get<double>(shape); },
        .range = [=](const Scene& scene) { return shapeOf(pinned(scene), "--pinned-shape").range; },
        .applies = [=](const Scene& scene) { return pinned(scene).kind->shape.has_value(); }};
}

} // namespace

std::vector<Parameter> handParameters() {
    const auto hasOneX = [](const Scene& scene) { return scene.features() <= 1; };
    const auto isStochastic = [](const Scene& scene) {
        return scene.optimiser.method == Method::Stochastic;
    };
    return {
        only(hasOneX, moved()),
        only(hasOneX, removed()),
        only(hasOneX, added()),
        only(&Scene::takesGuess, plain("your-line", "Your line", "Show a line of your own to drag.",
                                       FIELD(display.yourLine))),
        guess(),
        pinnedLoss(),
        pinnedShape(),
        oneOf("method", "Method", "How the optimiser steps.", FIELD(optimiser.method),
              {{"gradient", "Gradient descent"},
               {"stochastic", "Stochastic descent"},
               {"newton", "Newton's method"}}),
        plain("rate", "Rate η", "The learning rate, which multiplies the mean gradient.",
              FIELD(optimiser.rate), {{1e-15, 1e15}, {0.001, 1}, true}),
        only(isStochastic,
             plain("batch", "Batch", "The points drawn for each stochastic step.",
                   FIELD(optimiser.batch), {.allowed = {1, 10000}, .slider = {}, .whole = true})),
        start(),
    };
}

} // namespace lab
