#include "ui/render/canvas.h"

#include <qcustomplot.h>

namespace lab {
namespace {

/// Shaping a string costs more than drawing it, and most strings stay from frame to frame.
struct Shaped {
    QString string;
    QStaticText text;
    double width = 0;
    double height = 0;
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
        entry->second = {string, QStaticText(string), metrics.horizontalAdvance(string),
                         metrics.height()};
        entry->second.text.setTextFormat(Qt::PlainText);
    }
    return entry->second;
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

    const QPointF corner(box.left() + alignedShare(alignment) * (box.width() - run->width),
                         box.center().y() - run->height / 2);

    painter().setFont(fontFor(style));
    painter().setPen(colour);
    if (isVector()) {
        painter().drawText(corner + QPointF(0, QFontMetricsF(fontFor(style)).ascent()),
                           run->string);
    } else {
        painter().drawStaticText(corner, run->text);
    }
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
