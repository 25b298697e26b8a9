#include "ui/pages/style.h"

#include <QAbstractButton>
#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QProxyStyle>
#include <QStyleOption>

namespace lab {
namespace {

Look& look() {
    static Look current;
    return current;
}

const Theme& theme() {
    return look().theme;
}

void drawBox(QPainter& painter, QRectF box, QColor fill, QColor edge, double edgeWidth = 1,
             double radius = 6) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(QPen(edge, edgeWidth));
    const double inset = edgeWidth / 2;
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawStroke(QPainter& painter, const QPolygonF& points, QColor colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

bool hasKeyboardFocus(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawButton(QPainter& painter, const QStyleOption& option, bool primary, bool flat) {
    const bool pressed = option.state.testFlag(QStyle::State_Sunken);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);

    QColor fill = hovered || pressed ? theme().page : withAlpha(theme().card, flat ? 0 : 1);
    QColor edge = withAlpha(theme().axis, flat ? 0 : 0.6);
    if (flat && option.state.testFlag(QStyle::State_On)) {
        fill = withAlpha(theme().fit, 0.16);
    }
    if (primary) {
        fill = edge = theme().fit.darker(pressed ? 130 : (hovered ? 112 : 100));
    }
    if (hasKeyboardFocus(option)) {
        edge = primary ? theme().text : theme().fit;
    }
    drawBox(painter, option.rect, fill, edge, hasKeyboardFocus(option) ? 2 : 1);
}

/// Flat, rounded controls on top of Fusion's behaviour.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        case SH_ComboBox_Popup:
        case SH_ComboBox_AllowWheelScrolling:
        case SH_DialogButtonBox_ButtonsHaveIcons:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        if (type == CT_PushButton) {
            return size + QSize(scaled(22), scaled(12));
        }
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        return type == CT_ComboBox || type == CT_ItemViewItem
                   ? usual.expandedTo({0, size.height() + scaled(11)})
                   : usual;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element == PE_PanelButtonCommand) {
            drawButton(*painter, *option, isPrimary(button),
                       button != nullptr && button->features.testFlag(QStyleOptionButton::Flat));
        } else if (element == PE_PanelButtonTool) {
            drawButton(*painter, *option, false, true);
        } else if (element == PE_IndicatorCheckBox) {
            drawCheckBox(*painter, *option);
        } else if (element == PE_FrameFocusRect &&
                   qobject_cast<const QAbstractButton*>(widget) != nullptr) {
            if (hasKeyboardFocus(*option) && !widget->inherits("QPushButton")) {
                drawBox(*painter, option->rect, Qt::transparent, theme().fit, 1.5, 4);
            }
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element == CE_PushButtonLabel && isPrimary(button)) {
            QStyleOptionButton inverted = *button;
            inverted.palette.setColor(QPalette::ButtonText, theme().card);
            QProxyStyle::drawControl(element, &inverted, painter, widget);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override {
        if (control == CC_Slider) {
            drawSlider(*painter, *option, subControlRect(control, option, SC_SliderHandle, widget));
        } else if (control == CC_ComboBox) {
            drawButton(*painter, *option, false, false);
            const QPointF at(option->rect.right() - 11, QRectF(option->rect).center().y());
            drawStroke(*painter, QPolygonF({{-4, -2}, {0, 2}, {4, -2}}).translated(at),
                       theme().muted);
        } else if (control == CC_ScrollBar) {
            const QRectF thumb = subControlRect(control, option, SC_ScrollBarSlider, widget);
            painter->fillRect(option->rect, theme().page);
            drawBox(*painter, thumb.adjusted(2, 2, -1, -2), theme().axis, Qt::transparent, 1, 3);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        if (metric == PM_SliderLength || metric == PM_SliderThickness) {
            return scaled(16);
        }
        if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight) {
            return scaled(14);
        }
        return metric == PM_ScrollBarExtent ? 10 : QProxyStyle::pixelMetric(metric, option, widget);
    }

private:
    static bool isPrimary(const QStyleOptionButton* button) {
        return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
               button->state.testFlag(State_Enabled);
    }

    static void drawCheckBox(QPainter& painter, const QStyleOption& option) {
        const bool on = option.state.testFlag(State_On);
        const QColor accent = option.state.testFlag(State_Enabled) ? theme().fit : theme().axis;
        drawBox(painter, option.rect, on ? accent : theme().card, on ? accent : theme().axis, 1.2,
                3);
        if (on) {
            const QPolygonF tick({{-3.2, 0.2}, {-1, 2.6}, {3.2, -2.4}});
            drawStroke(painter,
                       (tick * QTransform::fromScale(look().scale, look().scale))
                           .translated(QRectF(option.rect).center()),
                       theme().card);
        }
    }

    static void drawSlider(QPainter& painter, const QStyleOption& option, QRectF handle) {
        QRectF groove(option.rect.left(), handle.center().y() - 2, option.rect.width(), 4);
        drawBox(painter, groove, theme().border, theme().border, 1, 2);
        groove.setRight(handle.center().x());
        drawBox(painter, groove, theme().fit, theme().fit, 1, 2);
        drawBox(painter, handle, hasKeyboardFocus(option) ? theme().fit : theme().card, theme().fit,
                scaled(2), scaled(8));
    }
};

/// Line icons on a 16 × 16 grid, drawn in the theme's colour at any resolution.
class LineIcon : public QIconEngine {
public:
    explicit LineIcon(QList<QPolygonF> lines) : strokes(std::move(lines)) {}

    QIconEngine* clone() const override { return new LineIcon(strokes); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        painter->save();
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 18.0, rect.height() / 18.0);
        for (const QPolygonF& stroke : strokes) {
            drawStroke(*painter, stroke.translated(1, 1),
                       mode == QIcon::Disabled ? theme().border : theme().muted);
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

int scaled(double pixels) {
    return qRound(pixels * look().scale);
}

QFont scaledFont(TextStyle style) {
    QFont font = fontFor(style);
    font.setPixelSize(scaled(font.pixelSize()));
    return font;
}

void applyLook(const Look& next) {
    look() = next;
    const Theme& colours = theme();
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new Style);
    }
    QApplication::setFont(scaledFont(TextStyle::Body));

    QPalette palette(colours.card, colours.page);
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.page);
    palette.setColor(QPalette::Highlight, colours.fit);
    palette.setColor(QPalette::HighlightedText, colours.card);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::BrightText, colours.error);
    palette.setColor(QPalette::Link, colours.fit);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.axis);
    }
    QApplication::setPalette(palette);
}

const Look& currentLook() {
    return look();
}

void Card::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawBox(painter, rect(), theme().card, theme().border, 1, 8);
}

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
