#include "core/analysis/ridge_sum.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace lab {
namespace {

/// Nodes from `left` and `bottom` up to, but not including, `right` and `top`.
struct Block {
    int left;
    int right;
    int bottom;
    int top;
};

/// A residual that is smaller than one other at all four corners is smaller throughout, so each
/// half of a block has fewer candidates for the largest.
void fillBlock(Grid& grid, const Ridges& ridges, Block block, std::vector<std::size_t> rows) {
    const auto z = [&](std::size_t i, int column, int row) {
        return ridges.z[i] - ridges.across[i] * (2.0 * column / std::max(1, grid.columns - 1) - 1) -
               ridges.up[i] * (2.0 * row / std::max(1, grid.rows - 1) - 1);
    };
    const int column = (block.left + block.right) / 2;
    const int row = (block.bottom + block.top) / 2;
    const std::size_t leader =
        std::ranges::max(rows, {}, [&](std::size_t i) { return std::abs(z(i, column, row)); });
    if (block.right - block.left == 1 && block.top - block.bottom == 1) {
        grid.at(column, row) = std::abs(z(leader, column, row));
        return;
    }

    const double side = std::copysign(1.0, z(leader, column, row));
    std::erase_if(rows, [&](std::size_t i) {
        const auto trails = [&](int c, int r) {
            return std::abs(z(i, c, r)) <= side * z(leader, c, r);
        };
        return i != leader && trails(block.left, block.bottom) &&
               trails(block.right - 1, block.bottom) && trails(block.left, block.top - 1) &&
               trails(block.right - 1, block.top - 1);
    });

    if (block.right - block.left > block.top - block.bottom) {
        fillBlock(grid, ridges, {block.left, column, block.bottom, block.top}, rows);
        fillBlock(grid, ridges, {column, block.right, block.bottom, block.top}, std::move(rows));
    } else {
        fillBlock(grid, ridges, {block.left, block.right, block.bottom, row}, rows);
        fillBlock(grid, ridges, {block.left, block.right, row, block.top}, std::move(rows));
    }
}

} // namespace

void setLargest(Grid& grid, const Ridges& ridges) {
    std::vector<std::size_t> rows(ridges.size());
    std::ranges::iota(rows, 0);
    fillBlock(grid, ridges, {0, grid.columns, 0, grid.rows}, std::move(rows));
}

} // namespace lab
