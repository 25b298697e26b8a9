#pragma once

#include "core/analysis/analysis.h"
#include "ui/figures/figure.h"

namespace lab {

/// The Derive page's figures.

/// The last `most` of the lines that have been reached.
Figure derivationFigure(const Analysis& analysis, int most);

/// The current line's quantity against the slope.
Figure derivationCurveFigure(const Analysis& analysis);

/// The first points' factors and terms; on the last line, the NLL against σ.
Figure termsFigure(const Analysis& analysis);

} // namespace lab
