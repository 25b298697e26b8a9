#include "core/fit/pinball.h"

#include "core/numeric/order.h"

namespace lab {
namespace {

/// The distance from the fit within which about `count` rows lie.
double bandWidth(const VectorXd& distances, Index count) {
    std::vector<double> some;
    for (const std::size_t row : spreadRows(distances.size(), 64 * distances.size() / count)) {
        some.push_back(distances[static_cast<Index>(row)]);
    }
    std::ranges::nth_element(some, some.begin() + 63);
    return some[63];
}

/// Rows far from a good start will not change sides, so together they act as one constant pull.
/// Solves for the others, checks that assumption, and widens the band until it holds
/// (Portnoy and Koenker, 1997).
Vertex solveInBand(const Problem& problem, double tau, const VectorXd& pull, VectorXd theta,
                   Index count) {
    const Index n = problem.rows();
    for (; count < n / 2; count *= 2) {
        const VectorXd residuals = problem.residuals(theta);
        VectorXd distances = VectorXd::Constant(n, 1e-100);
        for (Index j = 0; j < problem.columns(); ++j) {
            distances += problem.x.col(j).cwiseAbs();
        }
        distances = residuals.cwiseAbs().cwiseQuotient(distances);
        const double width = bandWidth(distances, count);

        std::vector<Index> band;
        VectorXd& duals = distances;
        for (Index i = 0; i < n; ++i) {
            const bool near = distances[i] <= width;
            duals[i] = dualOf(residuals[i], tau);
            if (near) {
                band.push_back(i);
                duals[i] = 0;
            }
        }

        Vertex vertex =
            simplex(problem.subset(band), tau, pull + problem.x.transpose() * duals, theta);
        if (!vertex.optimal) {
            continue;
        }

        theta = vertex.theta;
        if (problem.residuals(theta).cwiseProduct(duals).minCoeff() >= 0) {
            duals(band) = vertex.duals;
            vertex.duals = std::move(duals);
            return vertex;
        }
    }
    return simplex(problem, tau, pull, theta);
}

/// The size of both the pilot sample and the band, which balances their costs.
Index pilotSize(const Problem& problem) {
    const auto cells = static_cast<double>(problem.rows() * problem.columns());
    return 64 + static_cast<Index>(std::pow(cells, 2.0 / 3));
}

} // namespace

Vertex minimisePinball(const Problem& problem, double tau, const VectorXd& start, bool close) {
    const VectorXd noPull = VectorXd::Zero(problem.columns());
    const Index size = pilotSize(problem);
    if (close) {
        return solveInBand(problem, tau, noPull, start, size / 2 + 32);
    }
    if (problem.rows() < 5 * size) {
        return simplex(problem, tau, noPull, start);
    }

    const Vertex pilot = minimisePinball(problem.thinned(size), tau, start);
    return solveInBand(problem, tau, noPull, pilot.optimal ? pilot.theta : start, 2 * size);
}

Status pinballStatus(const Problem& problem, double tau, const Vertex& vertex,
                     const std::optional<VectorXd>& pull) {
    if (!vertex.optimal) {
        return Status::IterationLimit;
    }
    if (!vertex.tied) {
        return Status::Converged;
    }

    // A slight tilt either way sends the fit to opposite ends of any flat region.
    const VectorXd tilt = 1e-7 * genericDirection(problem.columns());
    const Index size = pilotSize(problem);
    const VectorXd level = pull.value_or(VectorXd::Zero(problem.columns()));
    const VectorXd one = solveInBand(problem, tau, level + tilt, vertex.theta, size).theta;
    const VectorXd other = solveInBand(problem, tau, level - tilt, vertex.theta, size).theta;

    const Problem some = problem.thinned(1000);
    VectorXd distances = some.residuals(vertex.theta).cwiseAbs();
    sortAscending({distances.data(), static_cast<std::size_t>(distances.size())});
    const double noticeable = 1e-8 * quantileOfSorted(spanOf(distances), 0.75) + 1e-11 * one.norm();
    return (one - other).norm() > noticeable ? Status::NotUnique : Status::Converged;
}

Estimate fitPinball(const Problem& problem, double tau, const VectorXd& start) {
    const Vertex vertex = minimisePinball(problem, tau, start);
    return {.theta = vertex.theta, .status = pinballStatus(problem, tau, vertex)};
}

Estimate fitPulledMedian(const Problem& problem, const VectorXd& pull, const VectorXd& close) {
    const Vertex vertex = solveInBand(problem, 0.5, pull, close, 2 * pilotSize(problem));
    return {.theta = vertex.theta, .status = pinballStatus(problem, 0.5, vertex, pull)};
}

} // namespace lab
