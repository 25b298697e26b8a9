#include "ui/pages/icons.h"

#include "ui/pages/style.h"

#include <QIconEngine>
#include <QPainter>

namespace lab {
namespace {

/// Line icons on a 16 × 16 grid, drawn in the theme's colour at any resolution.
class LineIcon : public QIconEngine {
public:
    explicit LineIcon(QList<QPolygonF> lines) : strokes(std::move(lines)) {}

    QIconEngine* clone() const override { return new LineIcon(strokes); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        painter->save();
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 18.0, rect.height() / 18.0);
        const Theme& theme = currentLook().theme;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(mode == QIcon::Disabled ? theme.border : theme.muted, 1.7,
                             Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF& stroke : strokes) {
            painter->drawPolyline(stroke.translated(1, 1));
        }
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    QList<QPolygonF> strokes;
};

} // namespace

QIcon iconFor(Icon icon) {
    using Line = QList<QPointF>;
    const auto drawn = [](std::initializer_list<Line> lines) {
        return QIcon(new LineIcon({lines.begin(), lines.end()}));
    };

    switch (icon) {
    case Icon::Enlarge:
        return drawn({Line{{9, 2}, {14, 2}, {14, 7}}, Line{{2, 9}, {2, 14}, {7, 14}},
                      Line{{14, 2}, {2, 14}}});
    case Icon::Shrink:
        return drawn({Line{{9.5, 2}, {9.5, 6.5}, {14, 6.5}}, Line{{2, 9.5}, {6.5, 9.5}, {6.5, 14}},
                      Line{{15, 1}, {9.5, 6.5}}, Line{{1, 15}, {6.5, 9.5}}});
    case Icon::WholeView:
        return drawn(
            {Line{{1.5, 8}, {8, 2}, {14.5, 8}}, Line{{3.5, 7}, {3.5, 14}, {12.5, 14}, {12.5, 7}}});
    case Icon::Copy:
        return drawn({Line{{6, 6}, {14, 6}, {14, 14}, {6, 14}, {6, 6}},
                      Line{{3, 10}, {2, 10}, {2, 2}, {10, 2}, {10, 3}}});
    case Icon::Save:
        return drawn({Line{{8, 1.5}, {8, 10}}, Line{{4.5, 7}, {8, 10.5}, {11.5, 7}},
                      Line{{2, 11}, {2, 14}, {14, 14}, {14, 11}}});
    case Icon::Help:
        return drawn({Line{{4.5, 5},
                           {5.5, 2.8},
                           {8, 2},
                           {10.5, 2.8},
                           {11.3, 5},
                           {10.3, 7},
                           {8, 8.3},
                           {8, 10.3}},
                      Line{{8, 13.6}, {8, 13.9}}});
    case Icon::Undo:
        return drawn({Line{{5, 2}, {1.5, 5.5}, {5, 9}}, Line{{2, 5.5},
                                                             {10.5, 5.5},
                                                             {13, 6.7},
                                                             {14.3, 9.5},
                                                             {13, 12.3},
                                                             {10.5, 13.5},
                                                             {6, 13.5}}});
    case Icon::Redo:
        return drawn(
            {Line{{11, 2}, {14.5, 5.5}, {11, 9}},
             Line{
                 {14, 5.5}, {5.5, 5.5}, {3, 6.7}, {1.7, 9.5}, {3, 12.3}, {5.5, 13.5}, {10, 13.5}}});
    }
    return {};
}

} // namespace lab
