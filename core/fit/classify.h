#pragma once

#include "core/fit/problem.h"

namespace lab {

struct LabelEstimate {
    VectorXd theta;
    MatrixXd spread; /* a square root of the inverse Hessian of the log-loss */
    Status status;
};

/// For y = 0 or 1.
LabelEstimate fitLabels(Problem problem, const Family& family);

} // namespace lab
