#include "core/fit/least_squares.h"

#include "core/numeric/vectorised.h"

#include <array>

namespace lab {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// Updates the triangle R so that RᵀR gains blockᵀblock. The block is used up.
void absorb(MatrixXd& triangle, Eigen::Ref<MatrixXd> block) {
    for (Index j = 0; j < triangle.cols(); ++j) {
        const double below = block.col(j).squaredNorm();
        if (below == 0) {
            continue;
        }

        const double top = triangle(j, j);
        const double pivot = -std::copysign(std::sqrt(top * top + below), top);
        const double head = top - pivot;
        for (Index k = j + 1; k < triangle.cols(); ++k) {
            const double share =
                (head * triangle(j, k) + block.col(j).dot(block.col(k))) / (pivot * head);
            triangle(j, k) += share * head;
            block.col(k) += share * block.col(j);
        }
        triangle(j, j) = pivot;
    }
}

/// R of [basis, y].
MatrixXd triangulate(const Sample& sample, const Basis& basis) {
    const auto p = static_cast<Index>(basis.size());
    const auto n = static_cast<Index>(sample.size());
    const Eigen::Map<const VectorXd> y(sample.y.data(), n);

    MatrixXd triangle = MatrixXd::Zero(p + 1, p + 1);
    MatrixXd block(std::min<Index>(n, 512), p + 1);
    for (Index first = 0; first < n; first += block.rows()) {
        const Index count = std::min(block.rows(), n - first);
        basis.fill(sample, first, count, block.data(), block.rows());
        block.col(p).head(count) = y.segment(first, count).array() - basis.responseCentre();
        absorb(triangle, block.topRows(count));
    }
    return triangle;
}

/// How far each column is uncertain, per row, because x itself was rounded.
VectorXd columnRounding(const Basis& basis) {
    VectorXd rounding = VectorXd::Zero(static_cast<Index>(basis.size()));
    Index j = basis.terms().intercept ? 1 : 0;
    for (const Basis::Axis& axis : basis.axes()) {
        rounding[j] = epsilon * std::abs(axis.centre) * axis.inverseUnit;
        j += basis.terms().degree;
    }
    return rounding;
}

constexpr std::size_t lanes = 32;

/// A double-double for each of several rows, laid out for vector instructions.
struct Lanes {
    std::array<double, lanes> high{};
    std::array<double, lanes> low{};

    DoubleDouble get(std::size_t i) const { return {high[i], low[i]}; }

    void set(std::size_t i, DoubleDouble value) {
        high[i] = value.high;
        low[i] = value.low;
    }
};

/// Adds Bᵀr for up to `lanes` rows to `gradient` and returns Σr², where r = y − B·weights.
LAB_VECTORISED double addGradient(const Sample& sample, const Basis& basis,
                                  std::span<const DoubleDouble> weights, std::size_t first,
                                  std::span<Lanes> columns, std::span<Lanes> gradient) {
    const std::size_t count = std::min(lanes, sample.size() - first);
    const auto eachRow = [count](const auto& work) {
#pragma omp simd
        for (std::size_t i = 0; i < count; ++i) {
            work(i);
        }
    };

    std::size_t j = basis.terms().intercept ? 1 : 0;
    for (std::size_t feature = 0; feature < basis.axes().size(); ++feature) {
        const Basis::Axis axis = basis.axes()[feature];
        const double* x = sample.features[feature].data() + first;
        Lanes& t = columns[j++];
        eachRow([&](std::size_t i) {
            t.set(i, exactSum(x[i] * axis.inverseUnit, -axis.centre * axis.inverseUnit));
        });
        for (int power = 2; power <= basis.terms().degree; ++power, ++j) {
            eachRow([&](std::size_t i) { columns[j].set(i, columns[j - 1].get(i) * t.get(i)); });
        }
    }

    Lanes residuals;
    const double* y = sample.y.data() + first;
    const double centre = basis.responseCentre();
    eachRow([&](std::size_t i) { residuals.set(i, exactSum(y[i], -centre)); });
    for (j = 0; j < weights.size(); ++j) {
        const DoubleDouble minus{-weights[j].high, -weights[j].low};
        eachRow(
            [&](std::size_t i) { residuals.set(i, residuals.get(i) + columns[j].get(i) * minus); });
    }
    eachRow(
        [&](std::size_t i) { residuals.set(i, exactSum(residuals.high[i], residuals.low[i])); });

    for (j = 0; j < weights.size(); ++j) {
        eachRow([&](std::size_t i) {
            gradient[j].set(i, gradient[j].get(i) + columns[j].get(i) * residuals.get(i));
        });
    }

    double squares = 0;
#pragma omp simd reduction(+ : squares)
    for (std::size_t i = 0; i < count; ++i) {
        squares += residuals.high[i] * residuals.high[i];
    }
    return squares;
}

/// One step of the corrected seminormal equations (Björck, 1987). Returns the step's length.
double refine(LeastSquares& result, const Sample& sample, const Basis& basis) {
    std::vector<Lanes> columns(basis.size());
    std::vector<Lanes> sums(basis.size());
    columns[0].high.fill(1);

    double squares = 0;
    for (std::size_t first = 0; first < sample.size(); first += lanes) {
        squares += addGradient(sample, basis, result.weights, first, columns, sums);
    }

    VectorXd gradient(basis.size());
    for (Index j = 0; j < gradient.size(); ++j) {
        DoubleDouble total;
        for (std::size_t i = 0; i < lanes; ++i) {
            total = total + sums[j].get(i);
        }
        gradient[j] = rounded(total);
    }

    const VectorXd halfway = result.inverseTriangle.transpose() * gradient;
    const VectorXd step = result.inverseTriangle * halfway;
    for (Index j = 0; j < step.size(); ++j) {
        const DoubleDouble sum = result.weights[j] + DoubleDouble{step[j]};
        result.weights[j] = exactSum(sum.high, sum.low);
    }
    result.sumOfSquares = std::max(0.0, squares - halfway.squaredNorm());
    return step.norm();
}

} // namespace

LeastSquares leastSquares(const Sample& sample, const Basis& basis) {
    const auto p = static_cast<Index>(basis.size());
    const double rootN = std::sqrt(static_cast<double>(sample.size()));
    const MatrixXd augmented = triangulate(sample, basis);
    const VectorXd rounding = rootN * columnRounding(basis);

    for (Index j = 0; j < p; ++j) {
        const double noise = 1e-13 * augmented.col(j).norm() + rounding[j] / 2;
        if (std::abs(augmented(j, j)) <= noise) {
            return {.dependentColumn = j};
        }
    }

    LeastSquares result{.triangle = augmented.topLeftCorner(p, p)};
    result.inverseTriangle =
        result.triangle.triangularView<Eigen::Upper>().solve(MatrixXd::Identity(p, p));
    const VectorXd start = result.inverseTriangle * augmented.col(p).head(p);
    for (const double weight : start) {
        result.weights.push_back({weight});
    }

    // Each step shrinks the error by about ε times the condition number.
    const double shrinkage = epsilon * result.triangle.norm() * result.inverseTriangle.norm();
    for (int step = 0; step < 5; ++step) {
        if (refine(result, sample, basis) * shrinkage <= 1e-24 * start.norm()) {
            break;
        }
    }

    const double noise =
        epsilon * (augmented.col(p).norm() + rootN * std::abs(basis.responseCentre())) +
        rounding.dot(start.cwiseAbs());
    result.exact = sample.size() == basis.size() || std::sqrt(result.sumOfSquares) <= 2 * noise;
    return result;
}

} // namespace lab
