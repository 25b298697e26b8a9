#pragma once

#include "ui/render/canvas.h"

/// The parts of a figure that are not plots.
namespace lab {

/// At a font size of `em`.
QSizeF equationSize(const Equation& equation, double em);

/// Centred vertically, and smaller than `em` if the box is too narrow.
void drawEquation(const Canvas& canvas, const Equation& equation, QRectF box,
                  Qt::Alignment alignment, double em);

void drawOnBaseline(const Canvas& canvas, const Equation& equation, QPointF start, double em);

inline constexpr double tableRowHeight = 19;

/// The first column is aligned left and the others right.
void drawTable(const Canvas& canvas, const std::vector<std::vector<Cell>>& table, QRectF box);

inline constexpr double legendRowHeight = 18;

/// In one row.
double legendWidth(const std::vector<LegendEntry>& legend);

/// Wrapped to the box's width. Returns the height used; with no canvas, it only measures.
double flowLegend(const Canvas* canvas, const std::vector<LegendEntry>& legend, QRectF box);

} // namespace lab
