#include "core/families/rounded.h"

#include "core/families/family_of.h"

#include <array>
#include <cmath>

namespace lab {
namespace {

class Rounded final : public FamilyOf<Rounded> {
public:
    Rounded(const Family& given, double half)
        : FamilyOf(given.properties()), sharp(given), reach(half) {
        for (const double kink : sharp.properties().kinks) {
            const LossTerms left = sharp.terms(kink - reach);
            const LossTerms right = sharp.terms(kink + reach);
            if (std::isfinite(left.value + right.value)) {
                const double chord = (right.value - left.value) / (2 * reach);
                const double bend = (right.slope - left.slope) / (4 * reach);
                const double twist = ((left.slope + right.slope) / 2 - chord) / (2 * reach * reach);
                patches.push_back({kink,
                                   {(left.value + right.value) / 2 - bend * reach * reach,
                                    chord - twist * reach * reach, bend, twist}});
            }
        }
    }

    LossTerms terms(double z) const override {
        for (const auto& [kink, c] : patches) {
            if (const double t = z - kink; std::abs(t) < reach) {
                return {c[0] + t * (c[1] + t * (c[2] + t * c[3])),
                        c[1] + t * (2 * c[2] + 3 * t * c[3]), 2 * c[2] + 6 * t * c[3]};
            }
        }
        return sharp.terms(z);
    }

    double logNormaliser() const override { return sharp.logNormaliser(); }

    double cdf(double z) const override { return sharp.cdf(z); }

    double quantile(double probability) const override { return sharp.quantile(probability); }

    double information() const override { return sharp.information(); }

private:
    /// The cubic that meets the loss and its slope on both sides.
    struct Patch {
        double kink;
        std::array<double, 4> coefficients;
    };

    const Family& sharp;
    double reach;
    std::vector<Patch> patches;
};

} // namespace

std::unique_ptr<const Family> withRoundedKinks(const Family& family, double reach) {
    return std::make_unique<Rounded>(family, reach);
}

} // namespace lab
