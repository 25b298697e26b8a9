#pragma once

#include "core/scene/parameter.h"

namespace lab {

/// A scene on the way from one to another, with their numbers mixed where that means something.
Scene between(const Scene& from, const Scene& to, double progress);

/// The scene with one number taking values from one end to the other, spaced as its slider is.
/// Throws InputError.
std::vector<Scene> sweepOf(const Scene& scene, const Parameter& varied, double from, double to,
                           int frames);

} // namespace lab
