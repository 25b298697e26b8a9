#pragma once

#include "ui/render/canvas.h"
#include "ui/render/frame.h"

/// The one way in which figures are drawn, for the screen and for files alike.
namespace lab {

struct DrawOptions {
    bool captions = true;  ///< Titles and readings.
    double cornerRoom = 0; ///< Width to leave free at the top right, for buttons.

    /// The least room above and to the left of the panels. Passing back what an earlier frame used
    /// keeps the axes still while text changes length.
    QPointF leastInset{};
};

struct Drawn {
    std::vector<Frame> frames; ///< One for each panel.
    QPointF inset;
};

Drawn drawFigure(const Canvas& canvas, const Figure& figure, QRectF box,
                 const DrawOptions& options);

/// The height of everything but the panels.
double textHeight(const Figure& figure, double width, const DrawOptions& options);

void drawSheet(const Canvas& canvas, const Sheet& sheet, QRectF box, const DrawOptions& options);

} // namespace lab
