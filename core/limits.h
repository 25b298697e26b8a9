#pragma once

#include <cstddef>

/// What the product accepts. docs/limits.md states each of these.
namespace lab::limits {

inline constexpr std::size_t points = 10'000'000;
inline constexpr std::size_t features = 50;
inline constexpr std::size_t designCells = 50'000'000;
inline constexpr int degree = 15;
inline constexpr std::size_t repeats = 1'000'000;
inline constexpr std::size_t comparedLosses = 4;
inline constexpr std::size_t fileBytes = 500'000'000;
inline constexpr std::size_t carriedBytes = 5'000'000; ///< Of the scene in a figure.
inline constexpr int imageSide = 16'384;
inline constexpr std::size_t formulaCharacters = 1000;
inline constexpr int formulaDepth = 40;
inline constexpr std::size_t lessonSteps = 500;
inline constexpr std::size_t lessonCharacters = 4000; ///< In one text of a step.
inline constexpr int frames = 1000;

/// Up to this many points are drawn one by one and can be picked; more are drawn by density.
inline constexpr std::size_t pickedPoints = 4000;

/// Beyond this, or below its reciprocal, sums of squares leave the range of a double.
inline constexpr double magnitude = 1e100;

} // namespace lab::limits
