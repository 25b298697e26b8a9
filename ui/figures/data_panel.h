#pragma once

#include "ui/figures/plotting.h"

namespace lab {

using Function = std::function<double(double)>;

/// The sample, with axes that suit it: y against x or, with several features, against the
/// prediction. Its points can be picked and, with one feature, edited.
Panel dataPanel(const Analysis& analysis);

/// The same with no x: the points lie along a line.
Cloud rug(const Analysis& analysis, Handling& handling);

/// A function of x, drawn well past the panel's edges.
Line curveAcross(const Panel& panel, Role role, const Function& function, bool straight,
                 Stroke stroke = Stroke::Bold);

} // namespace lab
