#pragma once

#include "core/analysis/analysis.h"
#include "ui/figures/figure.h"

namespace lab {

/// The figures of the page that goes from a loss to a density. For labels they turn to margins.

Figure verdictFigure(const Analysis& analysis);
Figure lossFigure(const Analysis& analysis);
Figure impliedDensityFigure(const Analysis& analysis);
Figure influenceFigure(const Analysis& analysis);
Figure integralFigure(const Analysis& analysis);

/// Log-loss, hinge and 0-1 loss against the margin.
Figure marginLossFigure();
/// The sum of the two "probabilities" that each implies.
Figure labelSumFigure();

/// The data figure for labels, and their margins under the loss.
Figure labelDataFigure(const Analysis& analysis);
Figure marginsOfDataFigure(const Analysis& analysis);

} // namespace lab
