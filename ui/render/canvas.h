#pragma once

#include "ui/render/theme.h"

#include <QPainter>

class QCPPainter;

namespace lab {

/// A painter on a widget, an image, or an SVG or PDF file, in logical pixels.
class Canvas {
public:
    Canvas(QPaintDevice* device, const Theme& colours, double zoom = 1);

    QPainter& painter() const;

    QCPPainter* plotPainter() const { return active.get(); }

    bool isVector() const;

    /// Device pixels for each logical one.
    double resolution() const { return painter().deviceTransform().m11(); }

    /// One line, shortened with an ellipsis if the box is too narrow. Never read as markup.
    void text(const std::string& line, QRectF box, Qt::Alignment alignment, TextStyle style,
              QColor colour) const;

    /// Wrapped to the box's width.
    void paragraph(const std::string& words, QRectF box, Qt::Alignment alignment, TextStyle style,
                   QColor colour) const;

    const Theme& theme;

private:
    std::shared_ptr<QCPPainter> active;
};

/// 0 for left, ½ for centre, 1 for right.
double alignedShare(Qt::Alignment alignment);

double textWidth(const std::string& line, TextStyle style);
double paragraphHeight(const std::string& words, double width, TextStyle style);

} // namespace lab
