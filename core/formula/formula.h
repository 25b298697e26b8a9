#pragma once

#include "core/families/family.h"

#include <string>
#include <string_view>
#include <vector>

namespace lab {

/// A function of r, as steps that each use the results of earlier ones. The last is its value.
struct Formula {
    enum class Op {
        Number,
        Variable,
        Add,
        Subtract,
        Multiply,
        Divide,
        Power,
        Negate,
        Less,
        AtMost,
        If,
        Min,
        Max,
        Abs,
        Sign,
        Sqrt,
        Exp,
        Log,
        Log10,
        Sin,
        Cos,
        Atan,
        Sinh,
        Cosh,
        Tanh
    };

    struct Step {
        Op op = Op::Number;
        int a = 0;
        int b = 0;
        int c = 0;
        double number = 0;
    };

    std::vector<Step> steps;
    std::string tex;

    /// Extended precision has the range for tails such as those of log(cosh(r)). `inner` gets the
    /// quantities whose zeros are where the function may bend, jump, peak or be undefined.
    long double operator()(long double r, std::vector<long double>* inner = nullptr) const;

    /// With two derivatives.
    LossTerms terms(double r) const;

    /// Of the values at many places, far faster than one by one.
    double sum(std::span<const double> r) const;
};

/// Reads what students type, such as 2r, |r|, r**2, r², ln and pi. Throws InputError with the
/// position of a slip.
Formula parseFormula(std::string_view text);

} // namespace lab
