#pragma once

#include "ui/render/canvas.h"

#include <optional>

namespace lab {

/// Finds room for the labels in a panel, and draws them last, over the marks.
class Labels {
public:
    explicit Labels(QRectF panel) : area(panel) {}

    void reserve(QRectF box) { taken.push_back(box); }

    /// Beside a point, on the first side that is free. It prefers the side away from `rival`.
    void addBeside(QPointF point, const std::string& text, Role role, TextStyle style,
                   std::optional<QPointF> rival = {});

    /// Centred on a point, if that is free. Returns its box.
    std::optional<QRectF> tryAt(QPointF centre, const std::string& text, Role role);

    void draw(const Canvas& canvas) const;

private:
    struct Label {
        QRectF box;
        std::string text;
        Role role;
        TextStyle style;
    };

    bool isFree(QRectF box) const;

    QRectF area;
    std::vector<QRectF> taken;
    std::vector<Label> labels;
};

} // namespace lab
