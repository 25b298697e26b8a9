// A residual that stays in one piece over the whole square adds to one quadratic in s and t: six
// sums. One that crosses a knot adds the difference of two pieces from some t onwards, so in each
// column it is dropped into the bucket for that t, and prefix sums do the rest.

#include "core/analysis/ridge_sum.h"

#include <utility>

namespace lab {
namespace {

struct Quadratic {
    double constant = 0;
    double linear = 0;
    double square = 0;

    void operator+=(const Quadratic& other) {
        constant += other.constant;
        linear += other.linear;
        square += other.square;
    }
};

/// The same parabola as a function of w = z − origin.
Quadratic around(const QuadraticPiece& piece, double origin) {
    return {piece.constant + origin * (piece.linear + origin * piece.quadratic),
            piece.linear + 2 * origin * piece.quadratic, piece.quadratic};
}

/// A quadratic in s and t.
struct Paraboloid {
    Quadratic inS;
    Quadratic inT; ///< Its constant is the coefficient of s·t.

    void add(const Quadratic& loss, double across, double up) {
        inS += {loss.constant, -loss.linear * across, loss.square * across * across};
        inT += {2 * loss.square * across * up, -loss.linear * up, loss.square * up * up};
    }

    Quadratic column(double s) const {
        return {inS.constant + s * (inS.linear + s * inS.square), inT.linear + s * inT.constant,
                inT.square};
    }
};

/// One residual meeting one knot, with w = z − knot.
struct Crossing {
    double w;
    double across;
    double up;
    double rowsPerW;
    Quadratic change; ///< In w. It applies once t has passed the knot.
};

void addColumns(Grid& grid, const Paraboloid& base, const std::vector<Crossing>& crossings) {
    const double middleRow = (grid.rows - 1) / 2.0;
    const std::vector<double> s = evenlySpaced({-1, 1}, grid.columns);
    const std::vector<double> t = evenlySpaced({-1, 1}, grid.rows);
    const Interval buckets{0, static_cast<double>(grid.rows)};
    std::vector<Quadratic> changes(grid.rows + 1);

    for (int column = 0; column < grid.columns; ++column) {
        std::ranges::fill(changes, Quadratic{});
        for (const Crossing& crossing : crossings) {
            const double w = crossing.w - crossing.across * s[column];
            const Quadratic& d = crossing.change;
            const auto bucket =
                static_cast<int>(buckets.clamp(w * crossing.rowsPerW + middleRow + 1));
            changes[bucket] += {d.constant + w * (d.linear + w * d.square),
                                -crossing.up * (d.linear + 2 * w * d.square),
                                d.square * crossing.up * crossing.up};
        }

        Quadratic sum = base.column(s[column]);
        for (int row = 0; row < grid.rows; ++row) {
            sum += changes[row];
            grid.at(column, row) += sum.constant + t[row] * (sum.linear + t[row] * sum.square);
        }
    }
}

} // namespace

void addPiecewise(Grid& grid, std::span<const QuadraticPiece> pieces, const Ridges& ridges) {
    const double middleRow = (grid.rows - 1) / 2.0;
    const auto pieceAt = [pieces](double z) -> std::ptrdiff_t {
        const auto rest = pieces.subspan(1);
        return rest.size() > 4
                   ? std::ranges::upper_bound(rest, z, {}, &QuadraticPiece::from) - rest.begin()
                   : std::ranges::count_if(rest,
                                           [z](const auto& piece) { return piece.from <= z; });
    };

    Paraboloid base;
    std::vector<Crossing> crossings;
    for (std::size_t i = 0; i < ridges.size(); ++i) {
        const double z = ridges.z[i];
        const double up = ridges.up[i] == 0 ? 1e-100 : ridges.up[i];
        const std::ptrdiff_t lowest = pieceAt(z - ridges.reach(i));
        const std::ptrdiff_t highest = pieceAt(z + ridges.reach(i));
        base.add(around(pieces[up > 0 ? highest : lowest], z), ridges.across[i], up);

        for (std::ptrdiff_t k = lowest + 1; k <= highest; ++k) {
            const double knot = pieces[k].from;
            const Quadratic before = around(pieces[up > 0 ? k : k - 1], knot);
            Quadratic change = around(pieces[up > 0 ? k - 1 : k], knot);
            change += {-before.constant, -before.linear, -before.square};
            crossings.push_back({z - knot, ridges.across[i], up, middleRow / up, change});
        }

        // A batch at a time, to stay in the cache.
        if (crossings.size() > 8000) {
            addColumns(grid, std::exchange(base, {}), crossings);
            crossings.clear();
        }
    }

    addColumns(grid, base, crossings);
}

} // namespace lab
