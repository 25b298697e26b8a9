#include "core/limits.h"
#include "core/text.h"
#include "ui/render/marks.h"

#include <array>
#include <cmath>
#include <set>

namespace lab {
namespace {

/// The points beyond each edge: how many, and where along the edge.
class Strays {
public:
    Strays(const Frame& panel, Cloud::Strays mode) : frame(panel), byEnd(mode == Cloud::ByEnd) {}

    void add(Point point, double weight) {
        const Window& window = frame.window;
        const bool sideways = !byEnd && window.y.contains(point.y);
        const bool high = sideways ? point.x > window.x.high : point.y > window.y.centre();
        const Point inside = frame.clamp(point);
        const double share = sideways ? window.y.shareOf(inside.y) : window.x.shareOf(inside.x);

        Edge& edge = edges.at((sideways ? 2 : 0) + (high ? 1 : 0));
        edge.count += weight;
        edge.places.at(static_cast<std::size_t>(Interval{0, 0.999}.clamp(share) * slotCount)) =
            inside;
    }

    void draw(const Canvas& canvas, Role role, bool approximate, Labels& labels) const {
        constexpr std::array directions{QPointF(0, 1), QPointF(0, -1), QPointF(-1, 0),
                                        QPointF(1, 0)};
        constexpr std::array words{" below", " above", " further left", " further right"};
        for (std::size_t side = 0; side < edges.size(); ++side) {
            std::optional<QPointF> last;
            for (const std::optional<Point>& place : edges.at(side).places) {
                const QPointF tip = frame.toPixel(place.value_or(Point{}));
                if (place && (!last || (tip - *last).manhattanLength() > 6)) {
                    drawArrowHead(canvas, tip, directions.at(side), canvas.theme.colour(role), 7);
                    labels.reserve({tip - 4 * directions.at(side) - QPointF(4, 4), QSizeF(8, 8)});
                    last = tip;
                }
            }

            if (last) {
                const auto count = static_cast<std::size_t>(std::lround(edges.at(side).count));
                const QPointF clear(byEnd ? (side == 0 ? 30 : -30) : 0, 0);
                labels.addBeside(*last + clear - 8 * directions.at(side),
                                 (approximate ? "about " : "") + formatCount(count) +
                                     (byEnd ? " further out" : words.at(side)),
                                 role, TextStyle::Small);
            }
        }
    }

private:
    static constexpr std::size_t slotCount = 100;

    struct Edge {
        double count = 0;
        std::array<std::optional<Point>, slotCount> places{};
    };

    const Frame& frame;
    bool byEnd;
    std::array<Edge, 4> edges{}; ///< Bottom, top, left, right.
};

/// Stamping one small image is many times faster than drawing each disc.
void stampDiscs(const Canvas& canvas, const QPolygonF& centres, double radius, QColor colour) {
    const double size = radius * canvas.resolution();
    const int half = static_cast<int>(std::ceil(size)) + 1;

    // One image for each half-pixel offset, so that points glide and rows of them stay smooth.
    std::array<QImage, 4> discs;
    for (int k = 0; k < 4; ++k) {
        QImage& disc = discs.at(k) =
            QImage(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
        disc.fill(Qt::transparent);
        QPainter painter(&disc);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(half + (k % 2 == 1 ? 0.5 : 0), half + (k >= 2 ? 0.5 : 0)), size,
                            size);
    }

    QPainter& painter = canvas.painter();
    const QTransform toDevice = painter.deviceTransform();
    painter.save();
    painter.setWorldTransform(toDevice.inverted() * painter.worldTransform());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    for (const QPointF centre : centres) {
        const QPoint halves = (2 * toDevice.map(centre)).toPoint();
        painter.drawImage(QPoint((halves.x() >> 1) - half, (halves.y() >> 1) - half),
                          discs.at((halves.x() & 1) + 2 * (halves.y() & 1)));
    }
    painter.restore();
}

template <class Stray>
void drawDiscs(const Canvas& canvas, const Frame& frame, const Cloud& cloud, const Stray& stray) {
    QPolygonF centres;
    for (std::size_t i = 0; i < cloud.x->size(); ++i) {
        const Point point{(*cloud.x)[i], (*cloud.y)[i]};
        if (frame.window.contains(point)) {
            centres.append(frame.toPixel(point));
        } else {
            stray(i);
        }
    }

    // The more points, the smaller and the fainter each.
    const double crowding =
        Interval{0, 1}.clamp(std::log10(static_cast<double>(cloud.x->size()) / 30) / 2);
    const double radius = cloud.size * std::lerp(3.4, 1.7, crowding);
    const QColor colour =
        withAlpha(canvas.theme.colour(cloud.role), std::lerp(0.75, 0.4, crowding));
    if (!canvas.isVector()) {
        stampDiscs(canvas, centres, radius, colour);
        return;
    }

    canvas.painter().setPen(Qt::NoPen);
    canvas.painter().setBrush(colour);
    for (const QPointF centre : centres) {
        canvas.painter().drawEllipse(centre, radius, radius);
    }
}

template <class Stray>
void drawDensity(const Canvas& canvas, const Frame& frame, const Cloud& cloud, const Stray& stray) {
    const int columns = std::max(1, static_cast<int>(frame.area.width() / 2));
    const int rows = std::max(1, static_cast<int>(frame.area.height() / 2));
    const Window window = frame.window;
    const double perX = columns / window.x.width();
    const double perY = rows / window.y.width();

    std::vector<std::uint32_t> counts(static_cast<std::size_t>(columns) * rows);
    const Column& x = *cloud.x;
    const Column& y = *cloud.y;
    for (std::size_t i = 0; i < x.size(); ++i) {
        if (window.contains({x[i], y[i]})) {
            const int column =
                std::min(columns - 1, static_cast<int>((x[i] - window.x.low) * perX));
            const int row = std::min(rows - 1, static_cast<int>((window.y.high - y[i]) * perY));
            ++counts[row * columns + column];
        } else {
            stray(i);
        }
    }

    // A lone point stays visible, and the densest cell stays light enough for lines to show on it.
    const std::uint32_t most = std::max(2U, std::ranges::max(counts));
    std::vector<QRgb> shades(std::min(most, 255U) + 1);
    const auto top = static_cast<std::uint32_t>(shades.size() - 1);
    for (std::uint32_t k = 1; k <= top; ++k) {
        const double alpha = std::lerp(0.14, 0.62, std::pow(static_cast<double>(k) / top, 0.7));
        shades[k] = qPremultiply(withAlpha(canvas.theme.colour(cloud.role), alpha).rgba());
    }

    QImage image(columns, rows, QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(counts, reinterpret_cast<QRgb*>(image.bits()), [&](std::uint32_t count) {
        return shades[(count * top + most - 1) / most];
    });
    canvas.painter().drawImage(frame.area, image);
}

} // namespace

void drawCloud(const Canvas& canvas, const Frame& frame, const Cloud& cloud, Labels& labels) {
    Strays strays(frame, cloud.strays);
    const auto stray = [&](std::size_t i) {
        if (cloud.strays != Cloud::Hidden) {
            strays.add({(*cloud.x)[i], (*cloud.y)[i]},
                       cloud.standsFor.empty() ? 1 : cloud.standsFor[i]);
        }
    };

    if (cloud.x->size() > limits::pickedPoints) {
        drawDensity(canvas, frame, cloud, stray);
    } else {
        drawDiscs(canvas, frame, cloud, stray);
    }
    strays.draw(canvas, cloud.role, !cloud.standsFor.empty(), labels);
}

} // namespace lab
