#pragma once

#include "core/scene/scene.h"

#include <QWidget>

namespace lab {

/// Exports a view while one slider moves, or the optimiser runs.
void openSweepDialog(const Scene& scene, QWidget* window);

} // namespace lab
