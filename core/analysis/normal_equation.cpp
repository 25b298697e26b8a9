#include "core/analysis/normal_equation.h"

#include <Eigen/LU>
#include <Eigen/QR>
#include <Eigen/SVD>

namespace lab {

NormalEquation normalEquation(const Sample& sample, const Fit& exact) {
    using Eigen::MatrixXd;
    using Eigen::VectorXd;
    const auto n = static_cast<Eigen::Index>(sample.size());
    const Eigen::Index p = std::ssize(exact.coefficients);
    const Terms terms = exact.curve.basis.terms();

    MatrixXd x = MatrixXd::Ones(n, p);
    Eigen::Index j = terms.intercept ? 1 : 0;
    for (const Column& feature : sample.features) {
        for (int power = 1; power <= terms.degree; ++power, ++j) {
            x.col(j) = VectorXd::Map(feature.data(), n);
            if (power > 1) {
                x.col(j).array() *= x.col(j - 1).array();
            }
        }
    }

    const auto y = VectorXd::Map(sample.y.data(), n);
    const MatrixXd gram = x.transpose() * x;
    const VectorXd moments = x.transpose() * y;
    const Eigen::HouseholderQR<Eigen::Ref<MatrixXd>> qr(x);
    const MatrixXd triangle = qr.matrixQR().topRows(p).triangularView<Eigen::Upper>();
    const VectorXd singular =
        Eigen::JacobiSVD<MatrixXd, Eigen::NoQRPreconditioner>(triangle).singularValues();

    const auto digitsOf = [&](const VectorXd& solution) {
        const auto truth = VectorXd::Map(exact.coefficients.data(), p);
        const double error = (solution - truth).norm();
        const double digits = error == 0 ? 16 : -std::log10(error / truth.norm());
        return std::isnan(digits) ? 0 : Interval{0, 16}.clamp(digits);
    };

    NormalEquation result{{},
                          {moments.begin(), moments.end()},
                          std::pow(singular[0] / singular[p - 1], 2),
                          digitsOf(gram.inverse() * moments),
                          digitsOf(qr.solve(y))};
    for (const auto& column : gram.colwise()) {
        result.gram.emplace_back(column.begin(), column.end());
    }
    return result;
}

} // namespace lab
