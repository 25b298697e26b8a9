#pragma once

#include "core/families/catalogue.h"
#include "core/formula/mass.h"

namespace lab {

/// One of the catalogue's families, shifted and stretched.
struct Likeness {
    FamilyChoice family;
    double location = 0;
    double scale = 1;
};

/// Whether exp(a − b·L(r)) can be a density.
struct Verdict {
    enum Kind { Density, NeedsLargerB, None, Undecided };

    Kind kind = Undecided;
    std::string sentence{};
    double b = 1;
    std::optional<double> a{};
    std::optional<double> leastB{}; ///< b must be above this.
    std::optional<double> mean{};
    std::optional<Likeness> likeness{};

    double mode = 0;             ///< Where the loss is least; with no least, its lowest landmark.
    double floor = 0;            ///< The loss there.
    bool falls = false;          ///< The loss has no lower bound.
    double tailIndex = infinity; ///< ν where the density falls like |r|^−(ν+1).
    std::vector<double> landmarks{};
    std::optional<Mass> mass{}; ///< Of exp(−b(L − floor)), as far out as it can be taken.

    /// These need a density.
    double cdf(double r) const;
    double quantile(double probability) const;
};

/// "density", "needs-larger-b", "none" or "undecided".
std::string_view verdictName(Verdict::Kind kind);

/// From the function's values alone.
Verdict judgeLoss(LossShape shape, double b);

/// For a verdict that has a density.
std::optional<Likeness> recognise(const LossShape& shape, const Verdict& verdict);

} // namespace lab
