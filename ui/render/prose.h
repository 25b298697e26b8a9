#pragma once

#include "ui/figures/figure.h"
#include "ui/render/canvas.h"

namespace lab {

/// Wraps words and formulas to the box's width. Returns the height; with no canvas, it only
/// measures.
double flowParagraph(const Canvas* canvas, const Paragraph& paragraph, QRectF box);

} // namespace lab
