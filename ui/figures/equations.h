#pragma once

#include "ui/figures/figure.h"

namespace lab {

/// A number that core/text.h has formatted, as one run for each character.
Equation digits(std::string_view formatted, Role role = Role::Plain);

/// The pieces, one after the other.
Equation join(std::initializer_list<Equation> pieces);

Equation tex(std::string source, Role role = Role::Plain);

/// A family's formula with its `#` filled in.
std::string withResidual(std::string_view formula, std::string_view residual);

/// Every run that `digits` can make.
std::vector<std::string> digitRuns();

/// "= 1.23", to this many significant digits.
Equation equals(double value, int significant = 4, Role role = Role::Plain);

/// In brackets. Past three rows or columns, dots stand for the rest.
Equation matrix(const std::vector<Column>& rows, Role role = Role::Plain);
Equation columnVector(const Column& values, Role role = Role::Plain);

/// The equations, each displayed on its own, for a document that uses amsmath.
std::string latexOf(const Sheet& sheet);

/// Set as within a line of text.
inline std::string inlineTex(const std::string& source) {
    return R"(\textstyle )" + source;
}

} // namespace lab
