#pragma once

#include "core/analysis/analysis.h"
#include "ui/figures/figure.h"

namespace lab {

/// The Repeat page's figures.

/// The first samples' fits over the truth, a panel for each loss.
Figure fanFigure(const Analysis& analysis);
Figure slopesFigure(const Analysis& analysis);
Figure repeatTableFigure(const Analysis& analysis);

Figure efficiencyFigure(const Analysis& analysis);
Figure rankingFigure(const Analysis& analysis);

Figure testPointsFigure(const Analysis& analysis);
Figure byDegreeFigure(const Analysis& analysis);
Figure bySizeFigure(const Analysis& analysis);
Figure scaleBiasFigure(const Analysis& analysis);

} // namespace lab
