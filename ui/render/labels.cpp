#include "ui/render/labels.h"

namespace lab {
namespace {

QRectF boxAround(QPointF centre, const std::string& text, TextStyle style) {
    QRectF box(0, 0, textWidth(text, style) + 4, 15);
    box.moveCenter(centre);
    return box;
}

} // namespace

bool Labels::isFree(QRectF box) const {
    return area.contains(box) &&
           std::ranges::none_of(taken, [&](QRectF other) { return other.intersects(box); });
}

void Labels::addBeside(QPointF point, const std::string& text, Role role, TextStyle style,
                       std::optional<QPointF> rival) {
    if (text.empty()) {
        return;
    }

    const QRectF centred = boxAround(point, text, style);
    const double first = rival && rival->x() > point.x() ? -1 : 1;
    const double dx = centred.width() / 2 + 8;

    QRectF box = centred.translated(point.x() < area.center().x() ? dx : -dx, 0);
    if (box.left() < area.left() || box.right() > area.right()) {
        box.translate(0, point.y() < area.center().y() ? 16 : -16);
        box.moveLeft(Interval{area.left(), area.right() - box.width()}.clamp(box.left()));
    }
    const std::initializer_list<QPointF> sides{
        {first * dx, 0},   {-first * dx, 0},   {0, -16},         {0, 16},
        {first * dx, -14}, {-first * dx, -14}, {first * dx, 14}, {-first * dx, 14},
        {first * dx, -30}, {-first * dx, -30}, {first * dx, 30}, {-first * dx, 30}};
    for (const QPointF side : sides) {
        if (isFree(centred.translated(side))) {
            box = centred.translated(side);
            break;
        }
    }
    taken.push_back(box);
    labels.push_back({box, text, role, style});
}

std::optional<QRectF> Labels::tryAt(QPointF centre, const std::string& text, Role role) {
    const QRectF box = boxAround(centre, text, TextStyle::Small);
    if (!isFree(box)) {
        return std::nullopt;
    }
    taken.push_back(box.adjusted(-3, -1, 3, 1));
    labels.push_back({box, text, role, TextStyle::Small});
    return box;
}

void Labels::draw(const Canvas& canvas) const {
    for (const Label& label : labels) {
        if (label.role == Role::Lit || label.role == Role::Data) {
            canvas.painter().fillRect(label.box.adjusted(-1, -1, 1, 1),
                                      withAlpha(canvas.theme.card, 0.88));
        }
        canvas.text(label.text, label.box, Qt::AlignHCenter, label.style,
                    canvas.theme.labelColour(label.role));
    }
}

} // namespace lab
