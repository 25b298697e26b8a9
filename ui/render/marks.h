#pragma once

#include "ui/render/frame.h"
#include "ui/render/labels.h"

namespace lab {

/// Draws a panel's marks. Their geometry is cut to the frame, because SVG output has no clipping.
void drawMarks(const Canvas& canvas, const Frame& frame, const std::vector<Mark>& marks);

void drawCloud(const Canvas& canvas, const Frame& frame, const Cloud& cloud, Labels& labels);

/// A triangle with its tip at a point.
void drawArrowHead(const Canvas& canvas, QPointF tip, QPointF direction, QColor colour,
                   double size);

} // namespace lab
