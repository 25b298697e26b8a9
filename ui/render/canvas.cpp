#include "ui/render/canvas.h"

#include <QImage>
#include <QtMath>
#include <qcustomplot.h>

namespace lab {
namespace {

/// Shaping a string costs more than drawing it, and most strings stay from frame to frame.
struct Shaped {
    QString string;

    double width = 0;
    double height = 0;
    double ascent = 0;

    /// As pixels, by colour and resolution. Copying those is several times faster than drawing
    /// glyphs.
    mutable std::map<std::pair<QRgb, double>, QImage> images{};
};

const Shaped& shaped(const std::string& line, TextStyle style) {
    static std::map<std::pair<TextStyle, std::string>, Shaped> cache;
    if (cache.size() > 2000) {
        cache.clear();
    }

    const auto [entry, isNew] = cache.try_emplace({style, line});
    if (isNew) {
        const QFontMetricsF metrics(fontFor(style));
        const QString string = QString::fromStdString(line);
        entry->second = {string, metrics.horizontalAdvance(string), metrics.height(),
                         metrics.ascent()};
    }
    return entry->second;
}

constexpr int imageMargin = 2;

/// Where the baseline starts in a string's image. A whole pixel, so that it is rounded only once.
QPoint originInImage(const Shaped& run, double resolution) {
    return {qCeil(imageMargin * resolution), qCeil(run.ascent * resolution)};
}

const QImage& imageOf(const Shaped& run, TextStyle style, QColor colour, double resolution) {
    if (run.images.size() > 8) {
        run.images.clear();
    }
    QImage& image = run.images[{colour.rgba(), resolution}];
    if (image.isNull()) {
        image = QImage(qCeil((run.width + 2 * imageMargin) * resolution),
                       qCeil((run.height + imageMargin) * resolution),
                       QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.translate(originInImage(run, resolution));
        painter.scale(resolution, resolution);
        painter.setFont(fontFor(style));
        painter.setPen(colour);
        painter.drawText(QPointF(), run.string);
    }
    return image;
}

} // namespace

Canvas::Canvas(QPaintDevice* device, const Theme& colours, double zoom)
    : theme(colours), active(std::make_shared<QCPPainter>(device)) {
    // "Vectorized" also turns off QCustomPlot's half-pixel shifts, which suit a zoom of 1 alone.
    active->setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic |
                     QCPPainter::pmNoCaching);
    active->setAntialiasing(true);
    active->setRenderHints(QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    active->scale(zoom, zoom);
}

QPainter& Canvas::painter() const {
    return *active;
}

bool Canvas::isVector() const {
    return active->paintEngine()->type() != QPaintEngine::Raster;
}

void Canvas::text(const std::string& line, QRectF box, Qt::Alignment alignment, TextStyle style,
                  QColor colour) const {
    if (line.empty()) {
        return;
    }

    const Shaped* run = &shaped(line, style);
    if (run->width > box.width() + 0.5) {
        const QString shortened =
            QFontMetricsF(fontFor(style)).elidedText(run->string, Qt::ElideRight, box.width());
        run = &shaped(shortened.toStdString(), style);
    }

    const QPointF origin(box.left() + alignedShare(alignment) * (box.width() - run->width),
                         box.center().y() - run->height / 2 + run->ascent);

    const QTransform toDevice = painter().deviceTransform();
    if (isVector() || toDevice.isRotating() || resolution() > 2) {
        painter().setFont(fontFor(style));
        painter().setPen(colour);
        painter().drawText(origin, run->string);
        return;
    }
    const QImage& image = imageOf(*run, style, colour, resolution());
    const QPoint corner = toDevice.map(origin).toPoint() - originInImage(*run, resolution());
    const QTransform world = painter().worldTransform();
    painter().setWorldTransform(toDevice.inverted() * world);
    painter().drawImage(corner, image);
    painter().setWorldTransform(world);
}

void Canvas::paragraph(const std::string& words, QRectF box, Qt::Alignment alignment,
                       TextStyle style, QColor colour) const {
    if (textWidth(words, style) <= box.width() && !alignment.testFlag(Qt::AlignVCenter)) {
        box.setHeight(shaped(words, style).height);
        text(words, box, alignment, style, colour);
        return;
    }
    painter().setFont(fontFor(style));
    painter().setPen(colour);
    painter().drawText(box, static_cast<int>(alignment) | Qt::TextWordWrap | Qt::TextDontClip,
                       QString::fromStdString(words));
}

double alignedShare(Qt::Alignment alignment) {
    if (alignment.testFlag(Qt::AlignHCenter)) {
        return 0.5;
    }
    return alignment.testFlag(Qt::AlignRight) ? 1 : 0;
}

double textWidth(const std::string& line, TextStyle style) {
    return shaped(line, style).width;
}

double paragraphHeight(const std::string& words, double width, TextStyle style) {
    const Shaped& run = shaped(words, style);
    if (run.width <= width) {
        return words.empty() ? 0 : run.height;
    }
    return QFontMetricsF(fontFor(style))
        .boundingRect({0, 0, width, 1e4}, Qt::TextWordWrap, run.string)
        .height();
}

} // namespace lab
