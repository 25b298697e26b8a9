#pragma once

#include "core/numeric/polygon.h"

#include <QPolygonF>
#include <QRectF>

namespace lab {

/// Where a panel's window lies on the canvas.
struct Frame {
    QRectF area;
    Window window;

    QPointF toPixel(Point point) const {
        return {area.left() + window.x.shareOf(point.x) * area.width(),
                area.bottom() - window.y.shareOf(point.y) * area.height()};
    }

    QPolygonF toPixels(const Polyline& points) const {
        QPolygonF pixels;
        pixels.reserve(static_cast<qsizetype>(points.size()));
        for (const Point point : points) {
            pixels.append(toPixel(point));
        }
        return pixels;
    }

    Point toData(QPointF pixel) const {
        return {window.x.at((pixel.x() - area.left()) / area.width()),
                window.y.at((area.bottom() - pixel.y()) / area.height())};
    }

    /// The nearest point within the window.
    Point clamp(Point point) const { return {window.x.clamp(point.x), window.y.clamp(point.y)}; }
};

} // namespace lab
