#pragma once

#include "core/scene/scene.h"

namespace lab {

/// Draws a new sample with a hidden noise, from families that 400 points can tell apart.
void startMystery(Scene& scene);

} // namespace lab
