// Student's t noise and its loss: ρ(z) = (ν+1)/2 · log(1 + z²/ν), Z = √ν B(½, ν/2).
// The pull of a point fades with distance, so far outliers hardly count, and the loss is not
// convex.

#include "core/families/family_of.h"
#include "core/families/log_product.h"
#include "core/families/tail_table.h"
#include "core/numeric/special.h"

#include <cmath>

namespace lab {
namespace {

class Student final : public FamilyOf<Student> {
public:
    explicit Student(double freedom)
        : FamilyOf({.convex = false, .tailIndex = freedom}),
          nu(freedom),
          logZ(std::log(nu) / 2 + logBeta(0.5, nu / 2)),
          tailInverse([freedom](double tail) { return -studentQuantile(freedom, tail); }) {}

    LossTerms terms(double z) const override {
        const double inverse = 1 / (nu + z * z);
        const double weight = (nu + 1) * inverse;
        return {(nu + 1) / 2 * std::log1p(z * z / nu), weight * z, weight * (2 * nu * inverse - 1)};
    }

    double totalLoss(std::span<const double> z) const override {
        return (nu + 1) / 2 * sumLogOnePlusSquares(z, 1 / nu);
    }

    double logNormaliser() const override { return logZ; }

    double cdf(double z) const override { return studentCdf(nu, z); }

    double quantile(double probability) const override {
        return quantileFromTail(probability, tailInverse);
    }

    double information() const override { return (nu + 1) / (nu + 3); }

private:
    double nu;
    double logZ;
    TailTable tailInverse;
};

} // namespace

FamilyKind studentKind() {
    return {.noise = "student-t",
            .loss = "student-t",
            .noiseTitle = "Student-t",
            .lossTitle = "Student-t",
            .method = "Student-t regression",
            .shape = Shape{"ν", "Degrees of freedom ν", 3, {{1, 10000}, {1, 50}, true}},
            .tex = {R"(\sigma Z_\nu)", "",
                    R"(\tfrac{\nu+1}{2}\log\Bigl(1+\frac{(#)^2}{\nu\sigma^2}\Bigr))",
                    R"(Z_\nu=\sqrt{\nu}\,\mathrm{B}(1/2,\nu/2))"},
            .make = makeFamily<Student>};
}

} // namespace lab
