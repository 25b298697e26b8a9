#include "core/scene/mystery.h"

#include "core/numeric/scramble.h"

#include <array>

namespace lab {

void startMystery(Scene& scene) {
    constexpr std::array names{"gaussian", "laplace", "cauchy", "uniform", "asymmetric-laplace"};
    const std::uint64_t seed = scene.world.seed + 1;
    scene.world = {
        .noise = FamilyChoice::standard(*findFamilyKind(names.at(scrambled(seed) % names.size()))),
        .n = 400,
        .seed = seed};
    scene.edits = {};
    scene.model = {.matchNoise = false, .loss = {}, .terms = {}};
    scene.display.mystery = Mystery::Hidden;
}

} // namespace lab
