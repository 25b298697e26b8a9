#include "core/formula/formula.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace lab {
namespace {

using Op = Formula::Op;

template <class Real>
Real power(Real base, Real exponent) {
    if (exponent == 2) {
        return base * base;
    }
    if (exponent == 3 || exponent == 4) {
        return base * base * base * (exponent == 4 ? base : 1);
    }
    return exponent == 1 ? base : std::pow(base, exponent);
}

template <class Real>
Real valueOf(const Formula::Step& step, Real r, Real a, Real b, Real c) {
    switch (step.op) {
    case Op::Number:
        return step.number;
    case Op::Variable:
        return r;
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return a / b;
    case Op::Power:
        return power(a, b);
    case Op::Negate:
        return -a;
    case Op::Less:
        return a < b ? 1 : 0;
    case Op::AtMost:
        return a <= b ? 1 : 0;
    case Op::If:
        return a != 0 ? b : c;
    case Op::Min:
        return a < b || std::isnan(a) ? a : b;
    case Op::Max:
        return a > b || std::isnan(a) ? a : b;
    case Op::Abs:
        return std::abs(a);
    case Op::Sign:
        return a == 0 ? 0 : std::copysign(Real(1), a);
    case Op::Sqrt:
        return std::sqrt(a);
    case Op::Exp:
        return std::exp(a);
    case Op::Log:
        return std::log(a);
    case Op::Log10:
        return std::log10(a);
    case Op::Sin:
        return std::sin(a);
    case Op::Cos:
        return std::cos(a);
    case Op::Atan:
        return std::atan(a);
    case Op::Sinh:
        return std::sinh(a);
    case Op::Cosh:
        return std::cosh(a);
    case Op::Tanh:
        return std::tanh(a);
    }
    return 0;
}

/// A value and its first two derivatives.
template <class Real>
struct Jet {
    Real value = 0;
    Real slope = 0;
    Real bend = 0;

    /// g of this, given g, g′ and g″ at its value.
    Jet through(Real g, Real first, Real second) const {
        return slope == 0 && bend == 0
                   ? Jet{g}
                   : Jet{g, first * slope, second * slope * slope + first * bend};
    }

    Jet times(const Jet& o) const {
        return {value * o.value, slope * o.value + value * o.slope,
                bend * o.value + 2 * slope * o.slope + value * o.bend};
    }

    Jet logarithm() const { return through(std::log(value), 1 / value, -1 / (value * value)); }
};

/// `v` is the step's value.
template <class Real>
Jet<Real> jetOf(Op op, Real v, const Jet<Real>& a, const Jet<Real>& b, const Jet<Real>& c) {
    const Real x = a.value;
    switch (op) {
    case Op::Variable:
        return {v, 1};
    case Op::Add:
        return {v, a.slope + b.slope, a.bend + b.bend};
    case Op::Subtract:
        return {v, a.slope - b.slope, a.bend - b.bend};
    case Op::Multiply:
        return a.times(b);
    case Op::Divide: {
        const Real w = 1 / b.value;
        const Jet<Real> ratio = a.times(b.through(w, -w * w, 2 * w * w * w));
        return {v, ratio.slope, ratio.bend};
    }
    case Op::Power:
        if (b.slope != 0 || b.bend != 0) {
            return b.times(a.logarithm()).through(v, v, v);
        }
        return b.value == 2 ? a.times(a)
                            : a.through(v, b.value * v / x, b.value * (b.value - 1) * v / (x * x));
    case Op::Negate:
        return a.through(v, -1, 0);
    case Op::If:
        return x != 0 ? b : c;
    case Op::Min:
    case Op::Max:
        return v == b.value ? b : a;
    case Op::Abs:
        return a.through(v, x < 0 ? -1 : 1, 0);
    case Op::Sqrt:
        return a.through(v, 1 / (2 * v), -1 / (4 * v * x));
    case Op::Exp:
        return a.through(v, v, v);
    case Op::Log:
        return a.through(v, 1 / x, -1 / (x * x));
    case Op::Log10:
        return a.through(v, std::numbers::log10e / x, -std::numbers::log10e / (x * x));
    case Op::Sin:
        return a.through(v, std::cos(x), -v);
    case Op::Cos:
        return a.through(v, -std::sin(x), -v);
    case Op::Atan:
        return a.through(v, 1 / (1 + x * x), -2 * x / power<Real>(1 + x * x, 2));
    case Op::Sinh:
        return a.through(v, std::cosh(x), v);
    case Op::Cosh:
        return a.through(v, std::sinh(x), v);
    case Op::Tanh:
        return a.through(v, 1 - v * v, -2 * v * (1 - v * v));
    default:
        return {v};
    }
}

template <class Real>
LossTerms termsIn(const std::vector<Formula::Step>& steps, Real r) {
    thread_local std::vector<Jet<Real>> jets;
    jets.resize(std::max(jets.size(), steps.size()));
    for (std::size_t k = 0; k < steps.size(); ++k) {
        const Formula::Step& step = steps[k];
        const Real value =
            valueOf(step, r, jets[step.a].value, jets[step.b].value, jets[step.c].value);
        jets[k] = jetOf(step.op, value, jets[step.a], jets[step.b], jets[step.c]);
    }
    const Jet<Real>& last = jets[steps.size() - 1];
    return {static_cast<double>(last.value), static_cast<double>(last.slope),
            static_cast<double>(last.bend)};
}

constexpr std::size_t blockSize = 256;
using Block = std::array<double, blockSize>;

/// One step for many values of r. With the operation known, its loop has no branch on it.
template <Op op>
[[gnu::flatten]] void apply(Formula::Step step, std::span<const double> r, const Block* earlier,
                            double* __restrict results) {
    step.op = op;
    for (std::size_t i = 0; i < r.size(); ++i) {
        results[i] =
            valueOf(step, r[i], earlier[step.a][i], earlier[step.b][i], earlier[step.c][i]);
    }
}

constexpr auto appliers = []<std::size_t... ops>(std::index_sequence<ops...>) {
    return std::array{&apply<static_cast<Op>(ops)>...};
}(std::make_index_sequence<std::to_underlying(Op::Tanh) + 1>());

} // namespace

long double Formula::operator()(long double r, std::vector<long double>* inner) const {
    thread_local std::vector<long double> values;
    values.resize(std::max(values.size(), steps.size()));
    for (std::size_t k = 0; k < steps.size(); ++k) {
        const Step& step = steps[k];
        const long double a = values[step.a];
        const long double b = values[step.b];
        values[k] = valueOf(step, r, a, b, values[step.c]);
        if (inner != nullptr && step.op != Op::Number && step.op != Op::Sin && step.op != Op::Cos) {
            const bool compares = step.op == Op::Less || step.op == Op::AtMost ||
                                  step.op == Op::Min || step.op == Op::Max;
            inner->push_back(compares ? a - b : values[k]);
        }
    }
    return values[steps.size() - 1];
}

LossTerms Formula::terms(double r) const {
    LossTerms result = termsIn<double>(steps, r);
    if (!std::isfinite(result.value + result.slope + result.curvature)) {
        result = termsIn<long double>(steps, r);
    }
    const auto finite = [](double value) { return std::isfinite(value) ? value : 0; };
    return {result.value, finite(result.slope), finite(result.curvature)};
}

double Formula::sum(std::span<const double> r) const {

    thread_local std::vector<Block> blocks;
    blocks.resize(std::max(blocks.size(), steps.size()));

    double total = 0;
    for (std::size_t first = 0; first < r.size(); first += blockSize) {
        const std::span<const double> some =
            r.subspan(first, std::min(blockSize, r.size() - first));
        for (std::size_t k = 0; k < steps.size(); ++k) {
            appliers.at(std::to_underlying(steps[k].op))(steps[k], some, blocks.data(),
                                                         blocks[k].data());
        }
        const Block& values = blocks[steps.size() - 1];
        for (std::size_t i = 0; i < some.size() && std::isfinite(total); ++i) {
            total += std::isfinite(values[i]) ? values[i] : terms(some[i]).value;
        }
    }
    return total;
}

} // namespace lab
