// max(0, |r| − e) = ½|r − e| + ½|r + e| − e, so at one σ this is an L1 fit to two shifted copies of
// the data. The least total excess G(e) is convex and piecewise linear in e = cσ, and each fit
// gives one of its tangents. Cutting planes on n log σ + G(cσ)/σ therefore end at the exact
// optimum.

#include "core/fit/tube.h"

#include "core/fit/pinball.h"

namespace lab {
namespace {

/// G(cσ) ≥ height − fall·σ. Where that is an equality, the best scale is height/n.
struct Tangent {
    double height = 0;
    double fall = 0;
};

class Tube {
public:
    Tube(const Problem& given, double c)
        : problem(given),
          halfWidth(c),
          doubled{given.x.replicate(2, 1), VectorXd(2 * given.rows()), given.rounding} {}

    Tangent solve(double scale, const VectorXd& start, bool close) {
        const Index n = problem.rows();
        const double edge = halfWidth * scale;
        doubled.y << problem.y.array() - edge, problem.y.array() + edge;
        vertex = minimisePinball(doubled, 0.5, start, close);

        const double excess = (problem.residuals(vertex.theta).array().abs() - edge).max(0).sum();
        const double outside = (vertex.duals.head(n) - vertex.duals.tail(n)).sum();
        const double fall = halfWidth * (outside + static_cast<double>(n));
        return {excess + fall * scale, fall};
    }

    const VectorXd& theta() const { return vertex.theta; }

    Status status() const { return pinballStatus(doubled, 0.5, vertex); }

private:
    const Problem& problem;
    double halfWidth;
    Problem doubled;
    Vertex vertex;
};

} // namespace

Estimate fitTube(const Problem& problem, double halfWidth, const Estimate& start,
                 bool estimateScale) {
    const auto n = static_cast<double>(problem.rows());
    Tube tube(problem, halfWidth);
    double scale = estimateScale ? start.scale / (1 + halfWidth) : start.scale;
    Tangent tangent = tube.solve(scale, start.theta, false);

    std::optional<Tangent> tooNarrow;
    std::optional<Tangent> tooWide;
    for (int step = 0; estimateScale; ++step) {
        if (step == 200) {
            return {tube.theta(), scale, Status::IterationLimit};
        }

        (tangent.height > n * scale ? tooNarrow : tooWide) = tangent;
        double next = std::max(tangent.height / n, scale / 4);
        if (tooNarrow && tooWide && tooNarrow->fall > tooWide->fall) {
            const double crossing =
                (tooNarrow->height - tooWide->height) / (tooNarrow->fall - tooWide->fall);
            next = Interval{tooWide->height / n, tooNarrow->height / n}.clamp(crossing);
        }

        if (std::abs(next - scale) <= 1e-12 * scale + problem.rounding) {
            break;
        }
        scale = next;
        tangent = tube.solve(scale, VectorXd(tube.theta()), true);
    }
    return {tube.theta(), scale, tube.status()};
}

} // namespace lab
