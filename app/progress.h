#pragma once

#include "core/analysis/analysis.h"

namespace lab {

/// Shows how far a long job is, from 0 to 1, if standard error is a terminal. 1 clears the line.
void showProgress(double share);

/// An analysis with its experiments finished, showing progress on the way.
Analysis analyseFully(const Scene& scene, Needs needs, unsigned threads = 0);

} // namespace lab
