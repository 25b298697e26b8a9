#include "core/numeric/special.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/tools/minima.hpp>
#include <numbers>

namespace lab {
namespace {

namespace math = boost::math;

/// Plain doubles, with ∞ in place of an overflow exception.
using InDoubles =
    math::policies::policy<math::policies::promote_double<false>,
                           math::policies::overflow_error<math::policies::ignore_error>>;
using Normal = math::normal_distribution<double, InDoubles>;
using Student = math::students_t_distribution<double, InDoubles>;

} // namespace

double normalCdf(double z) {
    return math::cdf(Normal(), z);
}

double normalQuantile(double probability) {
    return -math::erfc_inv(2 * probability, InDoubles()) * std::numbers::sqrt2 + 0.0;
}

double studentCdf(double freedom, double t) {
    return math::cdf(Student(freedom), t);
}

double studentQuantile(double freedom, double probability) {
    return math::quantile(Student(freedom), probability);
}

double betaQuantile(double a, double b, double probability) {
    return math::ibeta_inv(a, b, probability, InDoubles());
}

double logBeta(double a, double b) {
    return std::log(math::beta(a, b, InDoubles()));
}

double logGamma(double x) {
    return math::lgamma(x, InDoubles());
}

double gammaTail(double shape, double x) {
    return std::isinf(x) ? 0 : math::gamma_q(shape, x, InDoubles());
}

double gammaTailInverse(double shape, double tail) {
    return math::gamma_q_inv(shape, tail, InDoubles());
}

double minimumOf(const std::function<double(double)>& function, Interval range) {
    return math::tools::brent_find_minima(function, range.low, range.high, 26).first;
}

} // namespace lab
