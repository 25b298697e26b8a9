#pragma once

#include "core/analysis/analysis.h"
#include "ui/figures/figure.h"

/// The Explore page's figures: pure functions, each in a file of its own.
namespace lab {

Figure dataFigure(const Analysis& analysis);
Figure locationFigure(const Analysis& analysis); ///< The data figure at degree 0.
Figure surfaceFigure(const Analysis& analysis);
Figure reliefFigure(const Analysis& analysis);
Figure residualFigure(const Analysis& analysis);
Figure qqFigure(const Analysis& analysis);
Figure nllFigure(const Analysis& analysis);
Figure resultFigure(const Analysis& analysis);
Figure weightsFigure(const Analysis& analysis);
Figure fittedFigure(const Analysis& analysis); ///< Residuals against fitted values.

/// y = 0.2x + ε
Figure worldFigure(const Analysis& analysis);

/// The fit, the truth and the rest that lie on the surface, flat or in relief.
std::vector<Marker> surfaceMarkers(const Analysis& analysis);

/// −ℓ = n log(σZ) + factor · Σ …, with the sum in the role's colour.
Equation nllFormula(const Analysis& analysis, Role role);

} // namespace lab
