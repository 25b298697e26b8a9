#pragma once

#include "core/formula/landmarks.h"
#include "core/numeric/interval.h"

#include <optional>

namespace lab {

/// The integral of exp(−b(L − floor)) over a range, as a Chebyshev series on each of many panels.
class Mass {
public:
    /// Empty if the loss is undefined somewhere inside, or too rough to integrate.
    static std::optional<Mass> of(const LossShape& shape, double b, Wide floor, Wide low,
                                  Wide high);

    double total() const { return panels.empty() ? 0 : panels.back().before + panels.back().mass; }

    double upTo(double place) const;
    double between(Interval range) const;
    /// The inverse of `upTo`.
    double placeOf(double mass) const;
    /// ∫ (r − centre) times the integrand.
    double moment(double centre) const;

private:
    struct Panel {
        Interval range;
        double before = 0;
        double mass = 0;
        double moment = 0;
        std::vector<double> height{};
        std::vector<double> area{};
    };

    void append(Interval range, const std::vector<double>& series);

    std::vector<Panel> panels;
};

} // namespace lab
