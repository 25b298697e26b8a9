#pragma once

#include "ui/figures/figure.h"

#include <QColor>
#include <QFont>
#include <QPen>

namespace lab {

/// Colours, line styles and fonts. Sizes are in logical pixels.
struct Theme {
    std::string name = "light";
    std::string title = "Light";

    QColor page{0xED, 0xF0, 0xF3};
    QColor card{Qt::white};
    QColor border{0xD5, 0xDB, 0xE1};
    QColor axis{0x8C, 0x96, 0xA1};
    QColor text{0x1B, 0x24, 0x2E};
    QColor muted{0x55, 0x61, 0x6E};
    QColor error{0xB3, 0x26, 0x1E};

    QColor data{0x3C, 0x46, 0x52};
    QColor fit{0x00, 0x72, 0xB2};
    QColor truth{0x00, 0x7A, 0x5A};
    QColor assumed{0x8E, 0x4A, 0x8B};
    QColor contour{0x17, 0x45, 0x66};
    QColor yours{0xD5, 0x5E, 0x00};
    QColor pinned{0x7A, 0x62, 0x00};
    QColor heatStrong{0x6C, 0xB4, 0xE2};
    QColor heatFaint{0xF6, 0xFA, 0xFD};
    QColor heatShadow{0x17, 0x45, 0x66};

    QColor colour(Role role) const;
    QColor fill(Role role) const;

    /// Closer to the text colour, so that it reads on top of a plot's shading.
    QColor labelColour(Role role) const;

    QPen pen(Role role, Stroke stroke) const;

    /// From strong at 0 to faint at 1.
    QColor heat(double faintness) const;

    /// The colour of a surface in relief: from strong at 0 to faint at 1, and lit from 0 to 1.
    QColor shade(double height, double light) const;

    bool operator==(const Theme&) const = default;
};

enum class TextStyle { Body, Bold, Title, Small, Prose, Heading };

const QFont& fontFor(TextStyle style);

QColor withAlpha(QColor colour, double alpha);

/// Light, dark and high contrast.
const std::vector<Theme>& themes();

} // namespace lab
