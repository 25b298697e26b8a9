#pragma once

#include <initializer_list>

namespace lab {

/// The parts of an analysis that are worked out only on demand.
enum class Part {
    Surface,
    Residuals,
    Derivation,
    Descent,
    NormalEquation,
    Profile,
    Repeats,
    Efficiency,
    LittleData,
    Ranking
};

class Needs {
public:
    constexpr Needs() = default;

    constexpr Needs(std::initializer_list<Part> parts) {
        for (const Part part : parts) {
            bits |= 1U << static_cast<unsigned>(part);
        }
    }

    Needs operator|(Needs other) const {
        other.bits |= bits;
        return other;
    }

    bool covers(Needs other) const { return (*this | other) == *this; }

    bool has(Part part) const { return covers({part}); }

    bool operator==(const Needs&) const = default;

private:
    unsigned bits = 0;
};

} // namespace lab
