#include "ui/render/theme.h"

#include <array>
#include <utility>

namespace lab {
namespace {

QColor mixed(QColor from, QColor to, double share) {
    const auto part = static_cast<float>(Interval{0, 1}.clamp(share));
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), part),
                            std::lerp(from.greenF(), to.greenF(), part),
                            std::lerp(from.blueF(), to.blueF(), part));
}

QFont interFont(int pixels, QFont::Weight weight) {
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace

QColor Theme::colour(Role role) const {
    switch (role) {
    case Role::Plain:
    case Role::Lit:
        return text;
    case Role::Muted:
        return muted;
    case Role::Data:
        return data;
    case Role::Fit:
        return fit;
    case Role::Truth:
        return truth;
    case Role::Assumed:
        return assumed;
    case Role::Contour:
        return contour;
    case Role::Yours:
        return yours;
    case Role::Pinned:
        return pinned;
    }
    return text;
}

QColor Theme::fill(Role role) const {
    // Opaque, since Qt hands translucent fills to other threads in pieces too small to pay for it.
    return mixed(card, colour(role), role == Role::Assumed ? 0.17 : 0.28);
}

QColor Theme::labelColour(Role role) const {
    return mixed(colour(role), text, role == Role::Data || role == Role::Contour ? 0 : 0.35);
}

QPen Theme::pen(Role role, Stroke stroke) const {
    constexpr std::array widths{1.0, 0.7, 1.2, 2.0, 2.8};
    const double width = widths.at(
        static_cast<std::size_t>(role == Role::Contour ? std::min(stroke, Stroke::Thin) : stroke));
    QPen pen(withAlpha(colour(role), stroke == Stroke::Faint ? 0.3 : 1), width, Qt::SolidLine,
             Qt::FlatCap, Qt::BevelJoin);
    if (role == Role::Truth) {
        pen.setDashPattern({4, 2.5});
    } else if (role == Role::Pinned) {
        pen.setDashPattern({7, 2, 1.5, 2});
    } else if (role == Role::Yours && stroke > Stroke::Thin) {
        pen.setDashPattern({1.2, 1.1});
    }
    return pen;
}

QColor Theme::heat(double faintness) const {
    return mixed(heatStrong, heatFaint, faintness);
}

QColor Theme::shade(double height, double light) const {
    return mixed(heatShadow, heat(0.8 * std::min(1.0, height)), 0.45 + 0.55 * light);
}

const QFont& fontFor(TextStyle style) {
    static const std::array fonts{interFont(13, QFont::Normal), interFont(13, QFont::Bold),
                                  interFont(15, QFont::Bold),   interFont(12, QFont::Normal),
                                  interFont(15, QFont::Normal), interFont(20, QFont::Bold)};
    return fonts.at(std::to_underlying(style));
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

const std::vector<Theme>& themes() {
    static const std::vector<Theme> all{{},
                                        {.name = "dark",
                                         .title = "Dark",
                                         .page = QRgb(0x10151B),
                                         .card = QRgb(0x1C232C),
                                         .border = QRgb(0x38434F),
                                         .axis = QRgb(0x7E8A97),
                                         .text = QRgb(0xEDF1F5),
                                         .muted = QRgb(0xB0BBC6),
                                         .error = QRgb(0xFF9C92),
                                         .data = QRgb(0xD5DCE3),
                                         .fit = QRgb(0x56B4E9),
                                         .truth = QRgb(0x3FD0A0),
                                         .assumed = QRgb(0xDDA0D8),
                                         .contour = QRgb(0xC4E2F5),
                                         .yours = QRgb(0xFF9442),
                                         .pinned = QRgb(0xE3CB52),
                                         .heatStrong = QRgb(0x1D6596),
                                         .heatFaint = QRgb(0x1E2833),
                                         .heatShadow = QRgb(0x0A1622)},
                                        {.name = "contrast",
                                         .title = "High contrast",
                                         .page = QRgb(0xFFFFFF),
                                         .border = QRgb(0x000000),
                                         .axis = QRgb(0x000000),
                                         .text = QRgb(0x000000),
                                         .muted = QRgb(0x000000),
                                         .error = QRgb(0xA00000),
                                         .data = QRgb(0x000000),
                                         .fit = QRgb(0x00449A),
                                         .truth = QRgb(0x005238),
                                         .assumed = QRgb(0x6E1A6B),
                                         .contour = QRgb(0x000000),
                                         .yours = QRgb(0xA63C00),
                                         .pinned = QRgb(0x544200),
                                         .heatFaint = QRgb(0xFFFFFF)}};
    return all;
}

} // namespace lab
