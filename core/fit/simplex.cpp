#include "core/fit/simplex.h"

#include <Eigen/LU>

#include <algorithm>

namespace lab {
namespace {

/// A dual this far outside its bounds is an error of rounding.
constexpr double dualTolerance = 1e-10;

/// Where a row's residual changes sign along an edge, and how much the slope rises there.
struct Crossing {
    double at;
    double rise;
    Index row;
};

/// The first crossing at which the rises add up to `needed`: a weighted quickselect.
std::optional<Index> turningRow(std::span<Crossing> crossings, double needed) {
    while (!crossings.empty()) {
        std::array<Crossing*, 3> probes{&crossings.front(), &crossings[crossings.size() / 2],
                                        &crossings.back()};
        std::ranges::sort(probes, {}, [](const Crossing* crossing) { return crossing->at; });
        std::swap(*probes[1], crossings.back());
        const Crossing pivot = crossings.back();

        // Lomuto's partition, without branches.
        std::size_t earlier = 0;
        double rise = 0;
        for (std::size_t i = 0; i + 1 < crossings.size(); ++i) {
            const Crossing crossing = crossings[i];
            const bool before = crossing.at < pivot.at;
            crossings[i] = crossings[earlier];
            crossings[earlier] = crossing;
            rise += static_cast<double>(before) * crossing.rise;
            earlier += static_cast<std::size_t>(before);
        }

        if (earlier > 0 && rise >= needed) {
            crossings = crossings.first(earlier);
        } else if (rise + pivot.rise >= needed) {
            return pivot.row;
        } else {
            // Equal crossings go together, or many ties would take quadratic time.
            needed -= rise + pivot.rise;
            std::size_t kept = earlier;
            for (std::size_t i = earlier; i + 1 < crossings.size(); ++i) {
                const Crossing crossing = crossings[i];
                if (crossing.at != pivot.at) {
                    crossings[kept++] = crossing;
                } else if (needed -= crossing.rise; needed <= 0) {
                    return crossing.row;
                }
            }
            crossings = crossings.subspan(earlier, kept - earlier);
        }
    }
    return std::nullopt;
}

/// Walks from corner to corner. The corner is where p constraints hold: at first θ = start, and
/// one by one these give way to points that the fit passes through.
///
/// More than p points on the fit could make the walk cycle. So each y is raised by an
/// infinitesimal, generic amount, which gives every such point a side and an order.
class Walk {
public:
    Walk(const Problem& given, double level, const VectorXd& start)
        : problem(given),
          tau(level),
          p(given.columns()),
          largestX(given.x.cwiseAbs().maxCoeff()),
          constraints(MatrixXd::Identity(p, p)),
          targets(start),
          rows(p, unassigned),
          crossings(given.rows()) {
        vertex.duals.resize(problem.rows());
    }

    Vertex run(const VectorXd& pull) {
        const Index budget = 200 + 100 * p;
        for (Index step = 0; step < budget; ++step) {
            // A row at the very edge of the tolerance can be on the fit from one corner and off it
            // from the next, for ever. A wider tolerance ends that.
            locate(step < budget / 2 ? 1 : 8);
            const VectorXd cornerDuals =
                -inverse.transpose() * (problem.x.transpose() * vertex.duals + pull);

            const std::optional<Edge> edge = steepestEdge(cornerDuals);
            if (!edge) {
                vertex.duals(rows) = cornerDuals;
                vertex.optimal = true;
                vertex.tied = (cornerDuals.array() - (tau - 0.5)).abs().maxCoeff() > 0.5 - 1e-6;
                break;
            }
            if (!follow(*edge)) {
                break;
            }
        }
        return std::move(vertex);
    }

private:
    static constexpr Index unassigned = -1;

    struct Edge {
        Index released;
        double direction;
        double descent; ///< Minus the objective's slope.
    };

    /// Solves for the corner, and finds the side of every other row.
    void locate(double slack) {
        const Eigen::PartialPivLU<MatrixXd> lu(constraints);
        inverse = lu.inverse();
        vertex.theta = lu.solve(targets);
        residuals = problem.residuals(vertex.theta);

        VectorXd raise(p);
        std::ranges::transform(rows, raise.begin(), genericValue);
        shift = inverse * raise;

        const double size = vertex.theta.lpNorm<1>();
        const double small =
            problem.rounding + 1e-13 * largestX * size * static_cast<double>(p + 1);
        for (Index i = 0; i < problem.rows(); ++i) {
            double side = residuals[i];
            if (std::abs(side) <= slack * small &&
                std::abs(side) <= slack * problem.tolerance(i, size)) {
                residuals[i] = 0;
                side = infinitesimalResidual(i);
            }
            vertex.duals[i] = dualOf(side, tau);
        }

        for (const Index row : rows) {
            if (row != unassigned) {
                vertex.duals[row] = 0;
            }
        }
    }

    double infinitesimalResidual(Index row) const {
        return genericValue(row) - problem.x.row(row).dot(shift);
    }

    std::optional<Edge> steepestEdge(const VectorXd& cornerDuals) const {
        const bool starting = std::ranges::contains(rows, unassigned);
        const double tolerance = dualTolerance + 1e-15 * static_cast<double>(problem.rows());

        std::optional<Edge> best;
        double steepest = -1;
        for (Index k = 0; k < p; ++k) {
            if (starting && rows[k] != unassigned) {
                continue;
            }

            const double offset = starting ? cornerDuals[k] : cornerDuals[k] - (tau - 0.5);
            const double descent = std::abs(offset) - (starting ? 0 : 0.5);
            const double steepness = descent / inverse.col(k).norm();
            if ((starting || descent > tolerance) && steepness > steepest) {
                steepest = steepness;
                best = Edge{k, offset < 0 ? 1.0 : -1.0, descent};
            }
        }
        return best;
    }

    /// Moves to the lowest point along the edge. False if there is none.
    bool follow(const Edge& edge) {
        const VectorXd direction = edge.direction * inverse.col(edge.released);
        rates.noalias() = problem.x * direction;
        const double negligible = 1e-12 * direction.lpNorm<1>();

        std::size_t count = 0;
        for (Index i = 0; i < problem.rows(); ++i) {
            const double rate = rates[i];
            if (std::abs(rate) <= negligible * largestX &&
                std::abs(rate) <= negligible * problem.x.row(i).cwiseAbs().maxCoeff()) {
                continue;
            }

            // Infinitesimal steps come before all others, and keep their order.
            const double at =
                residuals[i] != 0 ? residuals[i] / rate : -rate / infinitesimalResidual(i);
            crossings[count] = {at, std::abs(rate), i};
            count += static_cast<std::size_t>(vertex.duals[i] * rate > 0);
        }

        const auto row = turningRow({crossings.data(), count}, edge.descent - dualTolerance / 2);
        if (!row) {
            return false;
        }
        rows[edge.released] = *row;
        constraints.row(edge.released) = problem.x.row(*row);
        targets[edge.released] = problem.y[*row];
        return true;
    }

    const Problem& problem;
    double tau;
    Index p;
    double largestX;

    MatrixXd constraints;
    VectorXd targets;
    std::vector<Index> rows;

    MatrixXd inverse;
    VectorXd shift; ///< How the infinitesimal raises move θ.
    VectorXd residuals;
    VectorXd rates;
    std::vector<Crossing> crossings;
    Vertex vertex;
};

} // namespace

Vertex simplex(const Problem& problem, double tau, const VectorXd& pull, const VectorXd& start) {
    return Walk(problem, tau, start).run(pull);
}

} // namespace lab
