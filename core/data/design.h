#pragma once

#include "core/data/sample.h"
#include "core/numeric/double_double.h"

#include <span>

namespace lab {

/// Which columns the design matrix has: a constant, then powers 1 to `degree` of each feature.
struct Terms {
    int degree = 1;
    bool intercept = true;

    std::size_t count(std::size_t features) const {
        return (intercept ? 1 : 0) + features * static_cast<std::size_t>(degree);
    }

    bool operator==(const Terms&) const = default;
};

/// Two of the coefficients, by index.
struct PlaneAxes {
    std::size_t x = 1;
    std::size_t y = 0;

    bool operator==(const PlaneAxes&) const = default;
};

/// "intercept" and "slope" for a line; otherwise the features' names with their powers.
std::vector<std::string> termNames(const Sample& sample, Terms terms);

/// The design matrix in well-behaved units: powers of t = (x − centre)/unit in place of powers of
/// x. Its multipliers are called weights; those of the powers of x are the coefficients.
class Basis {
public:
    struct Axis {
        double centre = 0;
        double inverseUnit = 1; ///< A power of two, so that scaling is exact.
    };

    Basis() = default;
    /// For labels the curve is not of y itself, so y is not centred.
    Basis(const Sample& sample, Terms terms, bool labels = false);

    Terms terms() const { return layout; }

    std::span<const Axis> axes() const { return featureAxes; }

    std::size_t size() const { return layout.count(featureAxes.size()); }

    /// A typical y, or 0 with no intercept. Solvers fit y less this.
    double responseCentre() const { return typicalResponse; }

    /// Writes rows [first, first + count) in column-major order, columns `stride` apart.
    void fill(const Sample& sample, std::size_t first, std::size_t count, double* out,
              std::size_t stride) const;

    /// Adds factor × the weighted sum of the columns to `out`, one value for each row.
    void addCombination(const Sample& sample, std::span<const double> weights, double factor,
                        std::span<double> out) const;

    /// The weighted sum of the columns where the first feature is x, for one feature or none.
    double combinationAt(double x, std::span<const double> weights) const;

    std::vector<double> coefficients(std::span<const DoubleDouble> weights) const;
    std::vector<double> coefficients(std::span<const double> weights) const;

private:
    Terms layout;
    std::vector<Axis> featureAxes;
    double typicalResponse = 0;
};

/// A fitted function: the response's centre plus a weighted sum of the basis.
struct Curve {
    Basis basis;
    std::vector<double> weights;

    /// For one feature or none.
    double at(double x) const { return basis.responseCentre() + basis.combinationAt(x, weights); }

    Column residuals(const Sample& sample) const;
    Column predictions(const Sample& sample) const;
};

} // namespace lab
