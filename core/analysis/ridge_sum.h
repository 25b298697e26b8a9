#pragma once

#include "core/data/sample.h"
#include "core/families/family.h"
#include <array>

namespace lab {

/// Standardised residuals over the square −1 ≤ s, t ≤ 1: zᵢ − acrossᵢ·s − upᵢ·t.
struct Ridges {
    Column z;
    Column across;
    Column up;

    std::size_t size() const { return z.size(); }

    std::array<double, 3> row(std::size_t i) const { return {z[i], across[i], up[i]}; }

    void add(std::array<double, 3> row) {
        z.push_back(row[0]);
        across.push_back(row[1]);
        up.push_back(row[2]);
    }

    /// How far a residual can move within the square.
    double reach(std::size_t i) const { return std::abs(across[i]) + std::abs(up[i]); }
};

/// Values at evenly spaced s and t, a row for each t.
struct Grid {
    int columns = 0;
    int rows = 0;
    std::vector<double> values = std::vector<double>(static_cast<std::size_t>(columns) * rows);

    double& at(int column, int row) {
        return values[static_cast<std::size_t>(row) * columns + column];
    }

    double at(int column, int row) const {
        return values[static_cast<std::size_t>(row) * columns + column];
    }
};

/// Adds Σρ to every node, within the tolerance, in far fewer steps than points times nodes.
void addLoss(Grid& grid, const Family& family, const Ridges& ridges, double tolerance = 1e-3);

/// Sets every node to max|z|.
void setLargest(Grid& grid, const Ridges& ridges);

/// Exact, for a loss made of these pieces.
void addPiecewise(Grid& grid, std::span<const QuadraticPiece> pieces, const Ridges& ridges);

/// By Chebyshev interpolation. False, with nothing added, if the sum is not smooth enough.
bool addSmooth(Grid& grid, const Family& family, const Ridges& ridges, double tolerance);

/// Σρ at one place in the square.
double lossAt(const Family& family, const Ridges& ridges, Point place);

} // namespace lab
