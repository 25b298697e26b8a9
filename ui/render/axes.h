#pragma once

#include "ui/render/canvas.h"
#include "ui/render/frame.h"

namespace lab {

/// Round values within a range, as many as fit the length, with their labels.
struct Ticks {
    std::vector<double> values;
    std::vector<std::string> labels;
    bool staggered = false; ///< Every other label is set a line lower.

    double widestLabel() const;
};

Ticks ticksFor(const Axis& axis, double length, Qt::Orientation orientation);

/// Draws one axis, with its ticks and their labels, along an edge of an area.
void drawAxis(const Canvas& canvas, QRectF area, Qt::Edge edge, Interval range, const Ticks& ticks);

/// The grid's colours, bottom row first in the grid and last in the image.
QImage colourise(const Grid& grid, double strong, double faint, const Theme& theme);

} // namespace lab
