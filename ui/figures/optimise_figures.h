#pragma once

#include "core/analysis/analysis.h"
#include "ui/figures/figure.h"

namespace lab {

/// The Optimise page's figures.

Figure landscapeFigure(const Analysis& analysis);
Figure stepLineFigure(const Analysis& analysis);
Figure stepRiskFigure(const Analysis& analysis);
Figure derivativesFigure(const Analysis& analysis);
Figure normalEquationFigure(const Analysis& analysis);

} // namespace lab
