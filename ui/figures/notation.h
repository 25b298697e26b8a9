#pragma once

#include "core/analysis/analysis.h"
#include "ui/figures/figure.h"

#include <string>

namespace lab {

/// The symbols of one lecture or the other. All are TeX but for `letter`.
struct Notation {
    std::string letter;
    std::string weights;
    std::string count;
    std::string residual; ///< Of point i.
    std::string margin;
    std::string likelihood;
    std::string logLikelihood;
    std::string nll;
    bool mean = false; ///< Whether the risk is divided by the count.
};

const Notation& notationOf(const Analysis& analysis);

/// The risk as the notation has it.
struct RiskStyle {
    std::string name; ///< "risk", "mean risk" or "MSE"
    std::string tex;
    double factor = 1; ///< Multiplies the risk in textbook form.
};

RiskStyle riskStyleOf(const Analysis& analysis);

/// "slope θ₁"
std::string coefficientLabel(const Analysis& analysis, std::size_t index);

/// For the second coordinate of a plane.
std::string verticalLabel(const Analysis& analysis, const Plane& plane);

/// One point's term in the risk, as TeX.
std::string summandOf(const Analysis& analysis);

/// L(r) as it was typed. This is the one formula that cannot be typeset ahead of time.
Equation typedDefinition(const Analysis& analysis);

/// What the family's formulas leave open.
Equation definitionsOf(const Analysis& analysis);

} // namespace lab
