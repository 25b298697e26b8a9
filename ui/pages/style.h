#pragma once

#include "ui/render/theme.h"

#include <QWidget>

namespace lab {

struct Look {
    Theme theme{};
    double scale = 1;        ///< Of text, lines and controls.
    bool presenting = false; ///< Plots then do without their buttons.

    bool operator==(const Look&) const = default;
};

/// For widgets made afterwards.
void applyLook(const Look& next);
const Look& currentLook();

/// A rounded panel that holds controls or a figure.
class Card : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A length at the present size of text.
int scaled(double pixels);

QFont scaledFont(TextStyle style);

} // namespace lab
