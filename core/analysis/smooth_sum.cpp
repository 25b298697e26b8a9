#include "core/analysis/ridge_sum.h"
#include "core/numeric/chebyshev.h"

#include <Eigen/Core>

namespace lab {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;

/// The sum at Chebyshev nodes, reusing those of half the degree.
MatrixXd sampled(const Family& family, const Ridges& ridges, int degree, bool flatInS,
                 const MatrixXd& coarse) {
    const std::vector<double> nodes = chebyshevNodes(degree);
    MatrixXd values(degree + 1, degree + 1);
    for (Index i = 0; i <= degree; ++i) {
        for (Index j = 0; j <= degree; ++j) {
            if (flatInS && i > 0) {
                values(i, j) = values(0, j);
            } else if (coarse.size() > 0 && i % 2 == 0 && j % 2 == 0) {
                values(i, j) = coarse(i / 2, j / 2);
            } else {
                values(i, j) = lossAt(family, ridges, {flatInS ? 0 : nodes[i], nodes[j]});
            }
        }
    }
    return values;
}

MatrixXd transformedAndTransposed(const MatrixXd& values) {
    MatrixXd result(values.cols(), values.rows());
    for (Index j = 0; j < values.cols(); ++j) {
        const std::vector<double> series =
            chebyshevSeries({values.col(j).data(), static_cast<std::size_t>(values.rows())});
        std::ranges::copy(series, result.row(j).begin());
    }
    return result;
}

/// Tₖ at evenly spaced points, a column for each k.
MatrixXd polynomials(int points, int degree) {
    MatrixXd table(points, degree + 1);
    table.col(0).setOnes();
    std::ranges::copy(evenlySpaced({-1, 1}, points), table.col(1).begin());
    for (Index k = 2; k <= degree; ++k) {
        table.col(k) = 2 * table.col(1).cwiseProduct(table.col(k - 1)) - table.col(k - 2);
    }
    return table;
}

} // namespace

bool addSmooth(Grid& grid, const Family& family, const Ridges& ridges, double tolerance) {
    MatrixXd values;
    for (int degree = 4; degree <= 32; degree *= 2) {
        values = sampled(family, ridges, degree, grid.columns == 1, values);
        const MatrixXd series = transformedAndTransposed(transformedAndTransposed(values));

        // The terms left out are of the size of the last two kept, or several times that where
        // the series falls so slowly that it needs a high degree.
        const double tail =
            series.bottomRows(2).cwiseAbs().sum() + series.rightCols(2).cwiseAbs().sum();
        if (tail <= tolerance / (degree > 8 ? 20 : 5) + 1e-12 * values.cwiseAbs().maxCoeff()) {
            Eigen::Map<MatrixXd>(grid.values.data(), grid.columns, grid.rows).noalias() +=
                polynomials(grid.columns, degree) * series *
                polynomials(grid.rows, degree).transpose();
            return true;
        }
    }
    return false;
}

} // namespace lab
