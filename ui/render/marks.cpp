#include "ui/render/marks.h"

#include "core/text.h"
#include "ui/render/axes.h"

#include <QPainterPath>

#include <cmath>

namespace lab {
namespace {

/// Without the points that lie within a small part of a pixel of the line through the others.
QPolygonF simplified(const QPolygonF& line, double tolerance) {
    QPolygonF kept{line.front()};
    qsizetype anchor = 0;
    for (qsizetype end = 2; end < line.size(); ++end) {
        const QPointF chord = line[end] - line[anchor];
        const double limit = tolerance * tolerance * QPointF::dotProduct(chord, chord);
        for (qsizetype k = anchor + 1; k < end; ++k) {
            const QPointF offset = line[k] - line[anchor];
            const double cross = chord.x() * offset.y() - chord.y() * offset.x();
            if (cross * cross > limit || QPointF::dotProduct(chord - offset, offset) < 0) {
                anchor = end - 1;
                kept.append(line[anchor]);
                break;
            }
        }
    }
    return kept << line.back();
}

/// Labels the line low on its right, or wherever next there is room, and cuts a gap for the label.
std::vector<QPolygonF> labelled(const QPolygonF& line, const Line& mark, Labels& labels) {
    const QRectF bounds = line.boundingRect();
    if (mark.label.empty() || std::max(bounds.width(), bounds.height()) < 50) {
        return {line};
    }

    const auto lowest = std::ranges::max_element(line, {}, [&](QPointF point) {
        return point.y() / (bounds.height() + 1) + 0.25 * point.x() / (bounds.width() + 1);
    });
    for (qsizetype attempt = 0; attempt < 14; ++attempt) {
        // Open curves tend to meet at their lowest, so they are labelled on a flank.
        const qsizetype shift = ((attempt * 5 + (line.isClosed() ? 0 : 3)) % 14) * line.size() / 14;
        const QPointF at = line[(lowest - line.begin() + shift) % line.size()];
        if (const std::optional<QRectF> gap = labels.tryAt(at, mark.label, mark.role)) {
            std::vector<QPolygonF> parts(1);
            for (const QPointF point : line) {
                if (!gap->contains(point)) {
                    parts.back().append(point);
                } else if (!parts.back().isEmpty()) {
                    parts.emplace_back();
                }
            }
            return parts;
        }
    }
    return {line};
}

struct MarkPainter {
    const Canvas& canvas;
    const Frame& frame;
    Labels& labels;
    QPainter& painter = canvas.painter();
    const Theme& theme = canvas.theme;

    void operator()(const Line& line) const {
        painter.setPen(theme.pen(line.role, line.stroke));
        painter.setBrush(Qt::NoBrush);
        for (const Polyline& visible : clipLine(line.points, frame.window)) {
            for (const QPolygonF& part : labelled(frame.toPixels(visible), line, labels)) {
                if (part.size() > 1) {
                    painter.drawPolyline(
                        simplified(part, canvas.isVector() ? 0.02 : 0.15 / canvas.resolution()));
                }
            }
        }
    }

    void operator()(const Area& area) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.fill(area.role));
        painter.drawPolygon(frame.toPixels(clipPolygon(area.outline, frame.window)));
    }

    void operator()(const Bars& bars) const {
        const auto count = static_cast<double>(bars.heights.size());
        for (std::size_t k = 0; k < bars.heights.size(); ++k) {
            const auto index = static_cast<double>(k);
            const QRectF bar(
                frame.toPixel(frame.clamp({bars.range.at(index / count), bars.heights[k]})),
                frame.toPixel(frame.clamp({bars.range.at((index + 1) / count), 0})));
            if (bar.width() > 0 && bars.heights[k] > 0) {
                const double gap = bar.width() > 4 ? 0.5 : 0;
                painter.fillRect(bar.adjusted(gap, std::min(0.0, bar.height() - 1), -gap, 0),
                                 theme.fill(bars.role));
            }
        }

        for (const auto& [beyond, side] : {std::pair(bars.below, -1), std::pair(bars.above, 1)}) {
            if (beyond > 0) {
                const QPointF tip(side < 0 ? frame.area.left() + 2 : frame.area.right() - 2,
                                  frame.area.bottom() - 16);
                drawArrowHead(canvas, tip, QPointF(side, 0), theme.colour(bars.role), 8);
                labels.addBeside(tip - QPointF(2 * side, 0), formatCount(beyond) + " more",
                                 bars.role, TextStyle::Small);
            }
        }
    }

    void operator()(const Heat& heat) const {
        const Grid& grid = *heat.grid;
        const QRectF whole(frame.toPixel({heat.window.x.low, heat.window.y.high}),
                           frame.toPixel({heat.window.x.high, heat.window.y.low}));
        const QRectF target = whole & frame.area;
        if (heat.window != frame.window) {
            painter.fillRect(frame.area, theme.heatFaint);
        }
        if (target.isEmpty()) {
            return;
        }

        // The window's edges pass through the middles of the outer pixels.
        const double perX = (grid.columns - 1) / whole.width();
        const double perY = (grid.rows - 1) / whole.height();
        const QRectF source(0.5 + (target.left() - whole.left()) * perX,
                            0.5 + (target.top() - whole.top()) * perY, target.width() * perX,
                            target.height() * perY);
        QImage image = colourise(grid, heat.strong, heat.faint, theme);
        if (canvas.isVector()) {
            // Some viewers do not smooth, and Qt's vector engines ignore fractions of a pixel.
            constexpr int finer = 4;
            image =
                image.scaled(finer * image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            painter.drawImage(
                target,
                image.copy(QRectF(finer * source.topLeft(), finer * source.size()).toRect()));
        } else {
            painter.drawImage(target, image, source);
        }
    }

    void operator()(const Cloud& cloud) const { drawCloud(canvas, frame, cloud, labels); }

    void operator()(const Stems& stems) const {
        const QColor colour = theme.colour(stems.role);
        const double alpha =
            Interval{0.04, 0.2}.clamp(1.2 / std::sqrt(static_cast<double>(stems.points.size())));
        const double width = stems.role == Role::Lit ? 2 : 1;
        for (std::size_t i = 0; i < stems.points.size(); ++i) {
            const QPointF point = frame.toPixel(stems.points[i]);
            const double foot = frame.toPixel({0, stems.feet[i]}).y();
            const double side = std::abs(foot - point.y());
            const QPointF corner(point.x() - width / 2, std::min(foot, point.y()));
            if (stems.squares) {
                // On whichever side keeps it whole.
                const double shift =
                    corner.x() + side > frame.area.right() && point.x() > frame.area.center().x()
                        ? width - side
                        : 0;
                painter.fillRect(QRectF(corner + QPointF(shift, 0), QSizeF(side, side)) &
                                     frame.area,
                                 withAlpha(colour, alpha));
            }
            painter.fillRect(QRectF(corner, QSizeF(width, side)) & frame.area,
                             withAlpha(colour, width > 1 ? 1 : 0.55));
        }
    }

    void operator()(const Arrow& arrow) const {
        const std::vector<Polyline> visible = clipLine({arrow.from, arrow.to}, frame.window);
        if (!visible.empty()) {
            const QLineF shaft(frame.toPixel(visible[0][0]), frame.toPixel(visible[0][1]));
            painter.setPen(theme.pen(arrow.role, Stroke::Normal));
            painter.drawLine(shaft.p1(), shaft.pointAt(std::max(0.0, 1 - 8 / shaft.length())));
            drawArrowHead(canvas, shaft.p2(), shaft.p2() - shaft.p1(), theme.colour(arrow.role),
                          10);
        }
    }

    void operator()(const Tile& tile) const {
        const QRectF box = frame.toPixels(tile.at.corners()).boundingRect().adjusted(1, 1, -1, -1);
        painter.fillRect(box, theme.heat(1 - tile.strength));
        if (tile.outlined) {
            painter.setPen(QPen(theme.text, 1.4, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(box.adjusted(0.7, 0.7, -0.7, -0.7));
        }
        canvas.text(tile.text, box, Qt::AlignHCenter,
                    tile.outlined ? TextStyle::Bold : TextStyle::Small, theme.text);
    }

    void operator()(const Note& note) const {
        const TextStyle style = note.small ? TextStyle::Small : TextStyle::Body;
        const double width = textWidth(note.text, style);
        const QPointF at = frame.toPixel(note.at);
        const double left = Interval{frame.area.left(), frame.area.right() - width}.clamp(
            at.x() + (note.side - 1) * width / 2);
        canvas.text(note.text, {left, std::min(at.y() - 8, frame.area.bottom() - 14), width, 16},
                    Qt::AlignLeft, style, theme.colour(note.role));
    }

    /// Smoothed edges would leave seams between the patches. In files, which viewers smooth anyway,
    /// an outline closes them.
    void operator()(const Facets& mesh) const {
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Facets::Facet& facet : mesh.facets) {
            std::array<QPointF, 6> corners;
            std::ranges::transform(facet.corners, corners.begin(),
                                   [&](Point point) { return frame.toPixel(point); });
            const QColor colour = theme.shade(facet.height, facet.light);
            painter.setPen(canvas.isVector()
                               ? QPen(colour, 0.4, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin)
                               : QPen(Qt::NoPen));
            painter.setBrush(colour);
            painter.drawConvexPolygon(corners.data(), facet.count);
        }
        painter.setRenderHint(QPainter::Antialiasing);
    }

    void operator()(const Marker& marker) const {
        const QPointF at = frame.toPixel(frame.clamp(marker.at));
        if (!frame.window.contains(marker.at)) {
            drawArrowHead(canvas, at, frame.toPixel(marker.at) - at, theme.colour(marker.role), 11);
            return;
        }

        if (marker.role == Role::Lit || marker.role == Role::Yours) {
            const bool handle = marker.role == Role::Yours;
            painter.setPen(QPen(theme.colour(marker.role), handle ? 2.6 : 1.8));
            painter.setBrush(handle ? QBrush(theme.card) : Qt::NoBrush);
            painter.drawEllipse(at, 6, 6);
            return;
        }

        painter.setPen(QPen(theme.card, 1.2));
        painter.setBrush(theme.colour(marker.role));
        if (marker.role == Role::Truth) {
            painter.drawPolygon(QPolygonF({{-7, 0}, {0, -7}, {7, 0}, {0, 7}}).translated(at));
        } else if (marker.role == Role::Pinned) {
            painter.drawRect(QRectF(at - QPointF(5, 5), QSizeF(10, 10)));
        } else {
            painter.drawEllipse(at, 5.2, 5.2);
        }
    }
};

/// Markers are labelled before anything else can take their room.
void labelMarkers(const Frame& frame, const std::vector<Mark>& marks, Labels& labels) {
    std::vector<std::pair<QPointF, const Marker*>> markers;
    for (const Mark& mark : marks) {
        if (const auto* marker = std::get_if<Marker>(&mark)) {
            const QRectF inner = frame.area.adjusted(5, 8, -5, -8);
            const QPointF at = frame.toPixel(frame.clamp(marker->at));
            markers.emplace_back(QPointF(Interval{inner.left(), inner.right()}.clamp(at.x()),
                                         Interval{inner.top(), inner.bottom()}.clamp(at.y())),
                                 marker);
            labels.reserve({markers.back().first - QPointF(6, 6), QSizeF(12, 12)});
        }
    }

    for (std::size_t k = 0; k < markers.size(); ++k) {
        const auto& [at, marker] = markers[k];
        const QPointF lift(0, marker->onCurve && at.y() > frame.area.top() + 24 ? -13 : 0);
        labels.addBeside(at + lift, marker->label, marker->role, TextStyle::Bold,
                         markers[k == 0 ? markers.size() - 1 : 0].first);
    }
}

} // namespace

void drawArrowHead(const Canvas& canvas, QPointF tip, QPointF direction, QColor colour,
                   double size) {
    const double angle = std::atan2(direction.y(), direction.x());
    const QPointF back = -size * QPointF(std::cos(angle), std::sin(angle));
    const QPointF side(0.5 * back.y(), -0.5 * back.x());
    canvas.painter().setPen(Qt::NoPen);
    canvas.painter().setBrush(colour);
    canvas.painter().drawPolygon(QPolygonF({tip, tip + back + side, tip + back - side}));
}

void drawMarks(const Canvas& canvas, const Frame& frame, const std::vector<Mark>& marks) {
    Labels labels(frame.area);
    labelMarkers(frame, marks, labels);
    for (const Mark& mark : marks) {
        std::visit(MarkPainter{canvas, frame, labels}, mark);
    }
    labels.draw(canvas);
}

} // namespace lab
