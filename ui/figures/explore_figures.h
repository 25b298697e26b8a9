#pragma once

#include "core/analysis/analysis.h"
#include "ui/figures/figure.h"

/// The Explore page's figures: pure functions, each in a file of its own.
namespace lab {

Figure dataFigure(const Analysis& analysis);
Figure surfaceFigure(const Analysis& analysis);
Figure residualFigure(const Analysis& analysis);
Figure qqFigure(const Analysis& analysis);
Figure nllFigure(const Analysis& analysis);
Figure resultFigure(const Analysis& analysis);

/// y = 0.2x + ε
Figure worldFigure(const Analysis& analysis);

} // namespace lab
