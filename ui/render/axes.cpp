#include "ui/render/axes.h"

#include "core/text.h"

#include <qcustomplot.h>

#include <cmath>

namespace lab {
namespace {

/// QCustomPlot's choice of round steps, kept to 1, 2 and 5.
class RoundTicker : public QCPAxisTicker {
public:
    double stepFor(Interval range, double count) const {
        double decade = 1;
        const double mantissa = getMantissa(range.width() / count, &decade);
        return decade * pickClosest(mantissa, {1, 2, 5, 10});
    }
};

/// A plot that is never shown. It lends its axes, which paint wherever they are put.
class AxisPlot : public QCustomPlot {
public:
    AxisPlot() {
        axisRect()->setAutoMargins(QCP::msNone);
        axisRect()->setMargins({});
        axisRect()->setMinimumSize(0, 0);
        for (QCPAxis* axis : axisRect()->axes()) {
            axis->grid()->setVisible(false);
            axis->setSubTicks(false);
            axis->setTickLength(0, 4);
            axis->setTickLabels(false);
            axis->setTicker(ticker);
        }
        setAutoAddPlottableToLegend(false);
        plotLayout()->take(rect);
    }

    ~AxisPlot() override { delete rect; }

    void paint(const Canvas& canvas, QRectF area, QCPAxis::AxisType type, Interval range,
               const Ticks& ticks) {
        // Positions are given as shares, since QCustomPlot rejects very narrow or wide ranges.
        ticker->clear();
        for (const double value : ticks.values) {
            ticker->addTick(range.shareOf(value), {});
        }

        for (QCPAxis* axis : rect->axes()) {
            axis->setVisible(axis->axisType() == type);
            axis->setRange(0, 1);
            axis->setAntialiased(canvas.resolution() != std::round(canvas.resolution()));
            axis->setBasePen(QPen(canvas.theme.axis, 1));
            axis->setTickPen(QPen(canvas.theme.axis, 1));
        }
        // The last row of a QRect lies one pixel above its lower edge.
        rect->setOuterRect(area.toRect().translated(0, 1));
        rect->update(QCPLayoutElement::upPreparation);

        setViewport(area.toRect().adjusted(-8, -8, 8, 8));
        canvas.painter().save();
        draw(canvas.plotPainter());
        canvas.painter().restore();
    }

private:
    QCPAxisRect* rect = axisRect();
    QSharedPointer<QCPAxisTickerText> ticker = QSharedPointer<QCPAxisTickerText>::create();
};

AxisPlot& axisPlot() {
    static QPointer<AxisPlot> plot;
    if (!plot) {
        plot = new AxisPlot;
        qAddPostRoutine([] { delete plot.data(); });
    }
    return *plot;
}

Ticks ticksEvery(double step, Interval range) {
    const int place = static_cast<int>(std::floor(std::log10(step) + 1e-9));
    const double largest = std::max(std::abs(range.low), std::abs(range.high));
    const bool plain = largest < 1e7 && place >= -6;

    Ticks ticks;
    const double first = std::ceil(range.low / step - 1e-9);
    for (int k = 0; k < 50 && (first + k) * step <= range.high + 1e-9 * step; ++k) {
        const double value = (first + k) * step;
        ticks.values.push_back(range.clamp(value));
        ticks.labels.push_back(
            plain ? formatFixed(value, -place)
                  : formatShort(value, std::clamp(static_cast<int>(std::log10(largest)) - place + 1,
                                                  1, 16)));
    }
    return ticks;
}

} // namespace

double Ticks::widestLabel() const {
    double widest = 0;
    for (const std::string& label : labels) {
        widest = std::max(widest, textWidth(label, TextStyle::Small));
    }
    return widest;
}

Ticks ticksFor(const Axis& axis, double length, Qt::Orientation orientation) {
    const Interval range = axis.range;
    const bool horizontal = orientation == Qt::Horizontal;
    Ticks ticks;
    if (!(range.width() > 0) || !std::isfinite(range.width())) {
        return ticks;
    }

    if (!axis.names.empty()) {
        ticks = {evenlySpaced({0, static_cast<double>(axis.names.size() - 1)},
                              static_cast<int>(axis.names.size())),
                 axis.names};
        ticks.staggered = horizontal && ticks.widestLabel() + 6 > length / range.width();
        return ticks;
    }

    // Fewer and fewer, until the labels keep clear of each other.
    double count = std::clamp(length / (horizontal ? 70 : 34), 2.2, 9.0);
    for (int attempt = 0; attempt < 6; ++attempt, count /= 1.5) {
        const double step = std::max(axis.logarithmic || axis.whole ? 1.0 : 0.0,
                                     RoundTicker().stepFor(range, count));
        ticks = ticksEvery(step, range);
        if (length * step / range.width() >= (horizontal ? ticks.widestLabel() + 12 : 15)) {
            break;
        }
    }
    for (std::size_t k = 0; k < ticks.values.size() && axis.logarithmic; ++k) {
        const auto power = static_cast<int>(std::lround(ticks.values[k]));
        ticks.labels[k] =
            std::abs(power) < 4 ? formatShort(std::pow(10, power)) : "10" + superscript(power);
    }
    return ticks;
}

void drawAxis(const Canvas& canvas, QRectF area, Qt::Edge edge, Interval range,
              const Ticks& ticks) {
    const bool bottom = edge == Qt::BottomEdge;
    const bool left = edge == Qt::LeftEdge;
    const auto side = left ? QCPAxis::atLeft : QCPAxis::atRight;
    axisPlot().paint(canvas, area, bottom ? QCPAxis::atBottom : side, range, ticks);

    for (std::size_t k = 0; k < ticks.labels.size(); ++k) {
        const double share = range.shareOf(ticks.values[k]);
        const double y = area.bottom() - share * area.height() - 8;
        if (bottom) {
            canvas.text(ticks.labels[k],
                        {area.left() + share * area.width() - 100,
                         area.bottom() + (ticks.staggered && k % 2 == 1 ? 20 : 6), 200, 16},
                        Qt::AlignHCenter, TextStyle::Small, canvas.theme.muted);
        } else {
            canvas.text(ticks.labels[k], {left ? area.left() - 208 : area.right() + 8, y, 200, 16},
                        left ? Qt::AlignRight : Qt::AlignLeft, TextStyle::Small,
                        canvas.theme.muted);
        }
    }
}

QImage colourise(const Grid& grid, double strong, double faint, const Theme& theme) {
    static QCPColorGradient gradient;
    const QMap<double, QColor> stops{{0, theme.heatStrong}, {1, theme.heatFaint}};
    if (gradient.colorStops() != stops) {
        gradient.setColorStops(stops);
    }

    QImage image(grid.columns, grid.rows, QImage::Format_RGB32);
    std::vector<double> shares(grid.columns);
    const double perUnit = 1 / (faint - strong);
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            shares[column] = Interval{0, 1}.clamp((grid.at(column, row) - strong) * perUnit);
        }
        gradient.colorize(shares.data(), {0, 1},
                          reinterpret_cast<QRgb*>(image.scanLine(grid.rows - 1 - row)),
                          grid.columns);
    }
    return image;
}

} // namespace lab
