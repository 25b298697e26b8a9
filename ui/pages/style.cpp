#include "ui/pages/style.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPainter>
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
    edgeWidth *= look().scale;
    radius *= look().scale;
    painter.setPen(QPen(edge, edgeWidth));
    const double inset = edgeWidth / 2;
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawStroke(QPainter& painter, QPointF at, const QPolygonF& points, QColor colour) {
    painter.save();
    painter.translate(at);
    painter.scale(look().scale, look().scale);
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
        if (type == CT_Slider) {
            return {scaled(84), scaled(16)};
        }
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget) +
                            QSize(type == CT_ComboBox ? scaled(24) - 24 : 0, 0);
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
            const QPointF at(option->rect.right() - scaled(11), QRectF(option->rect).center().y());
            drawStroke(*painter, at, QPolygonF({{-4, -2}, {0, 2}, {4, -2}}), theme().muted);
        } else if (control == CC_ScrollBar) {
            const QRectF thumb = subControlRect(control, option, SC_ScrollBarSlider, widget);
            painter->fillRect(option->rect, theme().page);
            drawBox(*painter, thumb.adjusted(2, 2, -1, -2), theme().axis, Qt::transparent, 1, 3);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const int margin =
            control == CC_ComboBox && part == SC_ComboBoxEditField ? scaled(5) - 5 : 0;
        return QProxyStyle::subControlRect(control, option, part, widget).adjusted(margin, 0, 0, 0);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        if (metric == PM_SliderLength || metric == PM_SliderThickness) {
            return scaled(16);
        }
        if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight) {
            return scaled(14);
        }
        if (metric == PM_CheckBoxLabelSpacing || metric == PM_MenuButtonIndicator) {
            return scaled(QProxyStyle::pixelMetric(metric, option, widget));
        }
        return metric == PM_ScrollBarExtent ? scaled(10)
                                            : QProxyStyle::pixelMetric(metric, option, widget);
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
            drawStroke(painter, QRectF(option.rect).center(),
                       QPolygonF({{-3.2, 0.2}, {-1, 2.6}, {3.2, -2.4}}), theme().card);
        }
    }

    static void drawSlider(QPainter& painter, const QStyleOption& option, QRectF handle) {
        QRectF groove(option.rect.left(), handle.center().y() - scaled(2), option.rect.width(),
                      scaled(4));
        drawBox(painter, groove, theme().border, theme().border, 1, 2);
        groove.setRight(handle.center().x());
        drawBox(painter, groove, theme().fit, theme().fit, 1, 2);
        drawBox(painter, handle, hasKeyboardFocus(option) ? theme().fit : theme().card, theme().fit,
                2, 8);
    }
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

} // namespace lab
