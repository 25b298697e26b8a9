#include "core/fit/problem.h"

#include "core/numeric/order.h"
#include "core/numeric/scramble.h"

namespace lab {

Problem Problem::thinned(Index count) const {
    const std::vector<std::size_t> kept = spreadRows(rows(), count);
    return subset({kept.begin(), kept.end()});
}

Problem Problem::subset(const std::vector<Index>& kept) const {
    return {x(kept, Eigen::all), y(kept), rounding};
}

VectorXd Problem::residuals(const VectorXd& theta) const {
    VectorXd result = y - theta[0] * x.col(0);
    for (Index j = 1; j < columns(); ++j) {
        result -= theta[j] * x.col(j);
    }
    return result;
}

double genericValue(Index index) {
    return 1 + static_cast<double>(scrambled(index) >> 12) * 0x1p-52;
}

VectorXd genericDirection(Index size) {
    return VectorXd::NullaryExpr(size, [](Index j) { return genericValue(j); });
}

} // namespace lab
