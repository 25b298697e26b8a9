#include "core/data/design.h"

#include "core/numeric/order.h"
#include "core/numeric/vectorised.h"
#include "core/text.h"

#include <array>

namespace lab {
namespace {

/// A median of a few rows: cheap, one of the values, and not dragged off by a wild one.
double typical(const Column& values) {
    Column some;
    some.reserve(15);
    for (const std::size_t row : spreadRows(values.size(), 15)) {
        some.push_back(values[row]);
    }
    std::ranges::sort(some);
    return some.empty() ? 0 : some[some.size() / 2];
}

LAB_VECTORISED double largestDistance(const Column& values, double centre) {
    double largest = 0;
#pragma omp simd reduction(max : largest)
    for (std::size_t i = 0; i < values.size(); ++i) { // NOLINT(modernize-loop-convert)
        const double distance = std::abs(values[i] - centre);
        largest = distance > largest ? distance : largest;
    }
    return largest;
}

/// out += factor · Σ weights[k]·t^(k+1), by Horner's rule
LAB_VECTORISED void addPolynomial(std::span<const double> x, Basis::Axis axis,
                                  std::span<const double> weights, double factor, double* out) {
    std::array<double, 256> sums; // NOLINT(*-member-init): each block is filled before it is read
    for (std::size_t first = 0; first < x.size(); first += sums.size()) {
        const std::size_t count = std::min(sums.size(), x.size() - first);
        std::fill_n(sums.begin(), count, 0.0);
        for (std::size_t k = weights.size(); k-- > 0;) {
            for (std::size_t i = 0; i < count; ++i) {
                sums[i] =
                    (sums[i] + weights[k]) * ((x[first + i] - axis.centre) * axis.inverseUnit);
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            out[first + i] += factor * sums[i];
        }
    }
}

} // namespace

std::vector<std::string> termNames(const Sample& sample, Terms terms) {
    std::vector<std::string> names;
    if (terms.intercept) {
        names.emplace_back(terms.degree == 0 ? "location" : "intercept");
    }

    const bool line = terms.degree == 1 && sample.features.size() == 1;
    for (std::size_t j = 0; j < sample.features.size(); ++j) {
        for (int power = 1; power <= terms.degree; ++power) {
            names.push_back(line ? "slope"
                                 : sample.featureNames[j] + (power > 1 ? superscript(power) : ""));
        }
    }
    return names;
}

Basis::Basis(const Sample& sample, Terms terms, bool labels)
    : layout(terms), typicalResponse(terms.intercept && !labels ? typical(sample.y) : 0) {
    if (terms.degree == 0) {
        return;
    }

    for (const Column& feature : sample.features) {
        const double centre = terms.intercept ? typical(feature) : 0;
        const double reach = largestDistance(feature, centre);
        featureAxes.push_back({centre, reach > 0 ? std::ldexp(1.0, -std::ilogb(reach)) : 1});
    }
}

void Basis::fill(const Sample& sample, std::size_t first, std::size_t count, double* out,
                 std::size_t stride) const {
    if (layout.intercept) {
        std::fill_n(out, count, 1.0);
        out += stride;
    }

    for (std::size_t j = 0; j < featureAxes.size(); ++j) {
        const Axis axis = featureAxes[j];
        const double* x = sample.features[j].data() + first;
        const double* t = out;
        for (std::size_t i = 0; i < count; ++i) {
            out[i] = (x[i] - axis.centre) * axis.inverseUnit;
        }
        for (int power = 2; power <= layout.degree; ++power, out += stride) {
            std::transform(out, out + count, t, out + stride, std::multiplies());
        }
        out += stride;
    }
}

void Basis::addCombination(const Sample& sample, std::span<const double> weights, double factor,
                           std::span<double> out) const {
    if (layout.intercept) {
        const double constant = factor * weights[0];
        for (double& value : out) {
            value += constant;
        }
        weights = weights.subspan(1);
    }

    for (std::size_t j = 0; j < featureAxes.size(); ++j) {
        addPolynomial(sample.features[j], featureAxes[j],
                      weights.subspan(j * layout.degree, layout.degree), factor, out.data());
    }
}

double Basis::combinationAt(double x, std::span<const double> weights) const {
    double sum = layout.intercept ? weights[0] : 0;
    if (!featureAxes.empty()) {
        addPolynomial({&x, 1}, featureAxes[0], weights.last(layout.degree), 1, &sum);
    }
    return sum;
}

std::vector<double> Basis::coefficients(std::span<const DoubleDouble> weights) const {
    std::vector<double> result(layout.intercept ? 1 : 0);
    DoubleDouble constant = layout.intercept ? weights[0] : DoubleDouble{};

    for (const Axis& axis : featureAxes) {
        // The polynomial in x − centre, then its Taylor shift to a polynomial in x.
        std::vector<DoubleDouble> powers(layout.degree + 1);
        double unitPower = 1;
        for (int k = 1; k <= layout.degree; ++k) {
            unitPower *= axis.inverseUnit;
            powers[k] = weights[result.size() + k - 1] * DoubleDouble{unitPower};
        }
        for (int done = 0; done < layout.degree; ++done) {
            for (int k = layout.degree - 1; k >= done; --k) {
                powers[k] = powers[k] + powers[k + 1] * DoubleDouble{-axis.centre};
            }
        }

        constant = constant + powers[0];
        std::transform(powers.begin() + 1, powers.end(), std::back_inserter(result), rounded);
    }

    if (layout.intercept) {
        result[0] = rounded(constant);
    }
    return result;
}

std::vector<double> Basis::coefficients(std::span<const double> weights) const {
    std::vector<DoubleDouble> exact;
    for (const double weight : weights) {
        exact.push_back({weight});
    }
    return coefficients(exact);
}

Column Curve::residuals(const Sample& sample) const {
    Column result = sample.y;
    const double centre = basis.responseCentre();
    for (double& value : result) {
        value -= centre;
    }
    basis.addCombination(sample, weights, -1, result);
    return result;
}

Column Curve::predictions(const Sample& sample) const {
    Column result(sample.size(), basis.responseCentre());
    basis.addCombination(sample, weights, 1, result);
    return result;
}

} // namespace lab
