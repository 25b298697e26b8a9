#pragma once

#include "ui/render/theme.h"

#include <QWidget>

namespace lab {

/// Gives every widget the theme's look. Figures on screen follow `currentTheme`.
void applyTheme(const Theme& colours);
const Theme& currentTheme();

/// A rounded panel that holds controls or a figure.
class Card : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

enum class Icon { Enlarge, Shrink, Copy, Save, Undo, Redo };

QIcon iconFor(Icon icon);

} // namespace lab
