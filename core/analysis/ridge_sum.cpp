#include "core/analysis/ridge_sum.h"

#include "core/numeric/vectorised.h"

#include <array>
#include <map>
#include <optional>

namespace lab {
namespace {

std::vector<double> roughPlaces(const Family& family) {
    std::vector<double> places = family.properties().kinks;
    places.append_range(family.properties().joints);
    std::ranges::sort(places);
    return places;
}

/// Appends parabolas that follow ρ within the tolerance, halving the span as needed.
bool appendPieces(std::vector<QuadraticPiece>& pieces, const Family& family, Interval span,
                  double tolerance) {
    const double middle = span.centre();
    const double half = span.width() / 2;
    const double atMiddle = family.loss(middle);
    const double slope = (family.loss(span.high) - family.loss(span.low)) / (2 * half);
    const double bend =
        (family.loss(span.high) + family.loss(span.low) - 2 * atMiddle) / (2 * half * half);

    const bool fits = std::ranges::all_of(std::array{-0.9, -0.55, 0.55, 0.9}, [&](double share) {
        const double step = share * half;
        return std::abs(atMiddle + step * (slope + step * bend) - family.loss(middle + step)) <=
               tolerance;
    });
    if (fits) {
        pieces.push_back({span.low, atMiddle - middle * (slope - middle * bend),
                          slope - 2 * middle * bend, bend});
        return pieces.size() < 4000;
    }
    return half > 1e-9 * (1 + std::abs(middle)) &&
           appendPieces(pieces, family, {span.low, middle}, tolerance) &&
           appendPieces(pieces, family, {middle, span.high}, tolerance);
}

/// A quadratic spline that can stand in for ρ, if a moderate number of pieces will do.
std::optional<std::vector<QuadraticPiece>> splineFor(const Family& family, const Ridges& ridges,
                                                     double tolerance) {
    Interval range;
    for (std::size_t i = 0; i < ridges.size(); ++i) {
        range = range.including({ridges.z[i] - ridges.reach(i), ridges.z[i] + ridges.reach(i)});
    }

    std::vector<double> ends = roughPlaces(family);
    std::erase_if(ends, [&](double end) { return end <= range.low || end >= range.high; });
    ends.push_back(range.high);

    std::vector<QuadraticPiece> pieces;
    double start = range.low;
    for (const double end : ends) {
        if (!appendPieces(pieces, family, {start, end},
                          tolerance / 2 / static_cast<double>(ridges.size()))) {
            return std::nullopt;
        }
        start = end;
    }
    pieces.front().from = -infinity;
    return pieces;
}

void addNodeByNode(Grid& grid, const Family& family, const Ridges& ridges, double times) {
    const std::vector<double> s = evenlySpaced({-1, 1}, grid.columns);
    const std::vector<double> t = evenlySpaced({-1, 1}, grid.rows);
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            grid.at(column, row) += times * lossAt(family, ridges, {s[column], t[row]});
        }
    }
}

/// Adds at once each point that occurs very often, and returns the others.
Ridges addRepeated(Grid& grid, const Family& family, const Ridges& ridges) {
    constexpr std::size_t often = 200;
    std::map<std::array<double, 3>, std::size_t> counts;
    for (std::size_t i = 0; i < ridges.size(); i += often / 4) {
        counts[ridges.row(i)] = 0;
    }
    for (std::size_t i = 0; i < ridges.size(); ++i) {
        if (const auto known = counts.find(ridges.row(i)); known != counts.end()) {
            ++known->second;
        }
    }
    std::erase_if(counts, [](const auto& entry) { return entry.second < often; });

    Ridges others;
    for (std::size_t i = 0; i < ridges.size(); ++i) {
        if (!counts.contains(ridges.row(i))) {
            others.add(ridges.row(i));
        }
    }
    for (const auto& [row, count] : counts) {
        addNodeByNode(grid, family, {{row[0]}, {row[1]}, {row[2]}}, static_cast<double>(count));
    }
    return others;
}

void addRough(Grid& grid, const Family& family, const Ridges& all, double tolerance) {
    const Ridges ridges = addRepeated(grid, family, all);
    if (ridges.size() == 0) {
        return;
    }
    if (const auto spline = splineFor(family, ridges, tolerance)) {
        addPiecewise(grid, *spline, ridges);
    } else {
        addNodeByNode(grid, family, ridges, 1);
    }
}

LAB_VECTORISED void shift(const Ridges& ridges, std::size_t first, Point place,
                          std::span<double> z) {
    for (std::size_t i = 0; i < z.size(); ++i) {
        z[i] = ridges.z[first + i] - ridges.across[first + i] * place.x -
               ridges.up[first + i] * place.y;
    }
}

} // namespace

double lossAt(const Family& family, const Ridges& ridges, Point place) {
    std::array<double, 1024> z; // NOLINT(*-member-init): each block is filled before it is read
    double total = 0;
    for (std::size_t first = 0; first < ridges.size(); first += z.size()) {
        const std::span block(z.data(), std::min(z.size(), ridges.size() - first));
        shift(ridges, first, place, block);
        total += family.totalLoss(block);
    }
    return total;
}

void addLoss(Grid& grid, const Family& family, const Ridges& ridges, double tolerance) {
    if (!family.properties().pieces.empty()) {
        addPiecewise(grid, family.properties().pieces, ridges);
        return;
    }

    const std::vector<double> rough = roughPlaces(family);
    if (rough.empty()) {
        if (!addSmooth(grid, family, ridges, tolerance)) {
            addRough(grid, family, ridges, tolerance);
        }
        return;
    }

    // Residuals that keep well clear of where ρ is rough still make a smooth sum.
    Ridges near;
    Ridges clear;
    for (std::size_t i = 0; i < ridges.size(); ++i) {
        const bool isNear = std::ranges::any_of(rough, [&](double place) {
            return std::abs(ridges.z[i] - place) < 1.2 * ridges.reach(i);
        });
        (isNear ? near : clear).add(ridges.row(i));
    }
    addRough(grid, family, addSmooth(grid, family, clear, tolerance) ? near : ridges, tolerance);
}

} // namespace lab
