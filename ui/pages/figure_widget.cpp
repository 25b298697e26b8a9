#include "ui/pages/figure_widget.h"

#include "ui/pages/style.h"

#include <QMouseEvent>
#include <cmath>
#include <utility>

namespace lab {
namespace {

std::vector<Window> windowsOf(const Figure& figure) {
    std::vector<Window> windows;
    for (const Panel& panel : figure.panels) {
        windows.push_back(panel.window());
    }
    return windows;
}

void setWindows(Figure& figure, const std::vector<Window>& windows) {
    for (std::size_t k = 0; k < windows.size(); ++k) {
        figure.panels[k].x.range = windows[k].x;
        figure.panels[k].y.range = windows[k].y;
    }
}

bool haveSameAxes(const Figure& a, const Figure& b) {
    return std::ranges::equal(a.panels, b.panels, [](const Panel& one, const Panel& other) {
        return one.x.label == other.x.label && one.y.label == other.y.label;
    });
}

Interval blend(Interval from, Interval to, double progress) {
    return {std::lerp(from.low, to.low, progress), std::lerp(from.high, to.high, progress)};
}

/// What a screen reader says.
QString describe(const Figure& figure) {
    std::string words = figure.reading;
    for (const Paragraph& paragraph : figure.prose) {
        words += " " + paragraph.bullet + " ";
        for (const Paragraph::Piece& piece : paragraph.pieces) {
            words += piece.text;
        }
    }
    for (const Statement& statement : figure.equations) {
        words += " " + statement.note;
    }
    for (const std::vector<Cell>& row : figure.table) {
        for (const Cell& cell : row) {
            words += cell.text + (&cell == &row.back() ? ". " : " ");
        }
    }
    return QString::fromStdString(words + " " + figure.notice).trimmed();
}

} // namespace

FigureWidget::FigureWidget(Store& shared, Needs wanted, Make maker)
    : store(shared), needs(wanted), make(std::move(maker)), zoom(currentLook().scale) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    animation.setStartValue(0.0);
    animation.setEndValue(1.0);
    animation.setDuration(220);
    animation.setEasingCurve(QEasingCurve::OutCubic);
    connect(&animation, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& progress) { glide(progress.toDouble()); });

    connect(&store, &Store::analysed, this, &FigureWidget::refresh);
    connect(&store, &Store::gestureEnded, this, &FigureWidget::settle);
}

FigureWidget::~FigureWidget() {
    store.require(this, {});
}

void FigureWidget::fitHeightToText() {
    fitsText = true;
    setFixedHeight(scaled(22));
}

void FigureWidget::ringGrip(std::optional<std::size_t> grip) {
    ringed = grip;
    update();
}

void FigureWidget::refresh() {
    const std::shared_ptr<const Analysis>& analysis = store.analysis();
    if (!isVisible() || (analysis && !analysis->needs.covers(needs))) {
        return;
    }

    Figure next =
        analysis ? make(*analysis) : Figure{.title = shown.title, .notice = store.failure()};
    const std::vector<Window> before = std::exchange(targets, windowsOf(next));
    if (haveSameAxes(next, shown) && !next.panels.empty() && !next.panels[0].zoomed &&
        !next.panels[0].bare) {
        setWindows(next, windowsOf(shown));
    }
    shown = std::move(next);

    setAccessibleName(QString::fromStdString(shown.title));
    setAccessibleDescription(describe(shown));
    updateHeight();
    if (before == targets && animation.state() == QAbstractAnimation::Running) {
        update();
    } else {
        settle();
    }
}

void FigureWidget::settle() {
    animation.stop();
    options.leastInset = store.inGesture() ? drawn.inset : QPointF();
    origins = windowsOf(shown);
    if (!store.inGesture() && origins != targets) {
        animation.start();
    }
    update();
}

void FigureWidget::glide(double progress) {
    std::vector<Window> windows = targets;
    for (std::size_t k = 0; k < windows.size(); ++k) {
        windows[k] = {blend(origins[k].x, targets[k].x, progress),
                      blend(origins[k].y, targets[k].y, progress)};
    }
    setWindows(shown, windows);
    update();
}

void FigureWidget::updateHeight() {
    if (fitsText) {
        const int needed =
            static_cast<int>(std::ceil(zoom * textHeight(shown, width() / zoom, options)));
        setFixedHeight(store.inGesture() ? std::max(needed, height()) : needed);
    }
}

void FigureWidget::paintEvent(QPaintEvent*) {
    const Canvas canvas(this, currentLook().theme, zoom);
    const QRectF box({}, QSizeF(size()) / zoom);
    canvas.painter().fillRect(box, currentLook().theme.card);
    drawn = drawFigure(canvas, shown, box, options);

    // From here on, and for input, places are in the widget's own pixels.
    canvas.painter().scale(1 / zoom, 1 / zoom);
    for (Frame& frame : drawn.frames) {
        frame.area = {frame.area.topLeft() * zoom, frame.area.size() * zoom};
    }
    canvas.painter().setPen(QPen(currentLook().theme.fit, 2));
    canvas.painter().setBrush(Qt::NoBrush);
    if (ringed && !drawn.frames.empty() && *ringed < shown.panels[0].handling.grips.size()) {
        const Frame& frame = drawn.frames[0];
        canvas.painter().drawEllipse(
            frame.toPixel(frame.clamp(shown.panels[0].handling.grips[*ringed].at)), 11 * zoom,
            11 * zoom);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        canvas.painter().drawLine(rect().bottomLeft(), rect().bottomRight());
    }
}

void FigureWidget::mouseReleaseEvent(QMouseEvent* event) {
    Figure above{.title = shown.title};
    for (const Paragraph& paragraph : shown.prose) {
        above.prose.push_back(paragraph);
        if (rect().contains(event->pos()) &&
            event->position().y() < zoom * textHeight(above, width() / zoom, options)) {
            emit paragraphClicked(above.prose.back());
            return;
        }
    }
}

void FigureWidget::showEvent(QShowEvent*) {
    store.require(this, needs);
    shown.panels.clear();
    targets.clear();
    animation.stop();
    refresh();
}

void FigureWidget::hideEvent(QHideEvent*) {
    store.require(this, {});
}

void FigureWidget::resizeEvent(QResizeEvent*) {
    updateHeight();
}

} // namespace lab
