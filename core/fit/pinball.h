#pragma once

#include "core/fit/simplex.h"

namespace lab {

/// As `simplex`, in time about linear in the rows. A start is `close` if it solves a problem much
/// like this one.
Vertex minimisePinball(const Problem& problem, double tau, const VectorXd& start,
                       bool close = false);

/// The status of an optimal vertex: whether other fits are just as good.
Status pinballStatus(const Problem& problem, double tau, const Vertex& vertex,
                     const std::optional<VectorXd>& pull = {});

/// Quantile regression; τ = ½ is L1. The scale is left to the caller.
Estimate fitPinball(const Problem& problem, double tau, const VectorXd& start);

/// Minimises ½Σ|r| − pull·θ.
Estimate fitPulledMedian(const Problem& problem, const VectorXd& pull, const VectorXd& close);

} // namespace lab
