#include "ui/render/renderer.h"

#include "ui/render/axes.h"
#include "ui/render/marks.h"
#include "ui/render/prose.h"
#include "ui/render/text_blocks.h"

#include <cmath>

namespace lab {
namespace {

constexpr double titleHeight = 22;
constexpr double equationEm = 17;
constexpr double asideEm = 15;
constexpr double panelGap = 12;
constexpr double bottomMargin = 39;

/// Returns its height; with no canvas, it only measures.
double flowStatement(const Canvas* canvas, const Statement& statement, QRectF box) {
    const bool argued = !statement.note.empty();
    const QRectF inner = argued ? box.adjusted(8, 6, -4, 0) : box;
    const double note = paragraphHeight(statement.note, inner.width(), TextStyle::Body);
    const double height =
        std::max((argued ? 1.7 : 2.6) * equationEm,
                 equationSize(statement.equation, equationEm).height() + (argued ? 6 : 0));
    const double whole = note + height + (argued ? 10 : 0);
    if (canvas != nullptr) {
        if (statement.current) {
            canvas->painter().fillRect(QRectF(box.left(), box.top() + 2, box.width(), whole - 2),
                                       withAlpha(canvas->theme.fit, 0.07));
            canvas->painter().fillRect(QRectF(box.left(), box.top() + 2, 3, whole - 2),
                                       canvas->theme.fit);
        }
        canvas->paragraph(statement.note, inner, Qt::AlignLeft, TextStyle::Body,
                          statement.current ? canvas->theme.text : canvas->theme.muted);
        const double indent = argued ? 14 : 0;
        drawEquation(*canvas, statement.equation,
                     {inner.left() + indent, inner.top() + note, inner.width() - indent, height},
                     argued ? Qt::AlignLeft : Qt::AlignHCenter, equationEm);
    }
    return whole;
}

/// Lays out the text from the top down, and draws it if there is a canvas. Returns its height.
double flowText(const Canvas* canvas, const Figure& figure, QRectF box,
                const DrawOptions& options) {
    double y = box.top();
    const auto next = [&](double height) {
        y += height;
        return QRectF(box.left(), y - height, box.width(), height);
    };

    if (!figure.prose.empty()) {
        const QRectF row = next(paragraphHeight(figure.title, box.width(), TextStyle::Heading));
        if (canvas != nullptr) {
            canvas->paragraph(figure.title, row, Qt::AlignLeft, TextStyle::Heading,
                              canvas->theme.text);
        }
    }
    const std::string title = options.captions && figure.prose.empty() ? figure.title : "";
    const double titleWidth = title.empty() ? 0 : textWidth(title, TextStyle::Title) + 16;
    const double beside = box.width() - titleWidth - options.cornerRoom;
    const double legend = legendWidth(figure.legend);
    const bool legendBeside = !title.empty() && legend <= beside;

    if (!title.empty() || !figure.aside.empty()) {
        const QRectF row = next(titleHeight).adjusted(0, 0, -options.cornerRoom, 0);
        if (canvas != nullptr) {
            canvas->text(title, row, Qt::AlignLeft, TextStyle::Title, canvas->theme.text);
            drawEquation(*canvas, figure.aside, row.adjusted(titleWidth, 0, 0, 0), Qt::AlignRight,
                         asideEm);
        }
        if (legendBeside) {
            flowLegend(canvas, figure.legend, row.adjusted(row.width() - legend, 2, 0, 0));
        }
    }

    if (options.captions) {
        const QRectF row = next(paragraphHeight(figure.reading, box.width(), TextStyle::Body));
        if (canvas != nullptr) {
            canvas->paragraph(figure.reading, row, Qt::AlignLeft, TextStyle::Body,
                              canvas->theme.muted);
        }
    }
    if (!legendBeside) {
        y += flowLegend(canvas, figure.legend, next(0));
    }

    for (const Paragraph& paragraph : figure.prose) {
        y += flowParagraph(canvas, paragraph, next(0));
    }
    for (const Statement& statement : figure.equations) {
        y += flowStatement(canvas, statement, next(0));
    }

    y += options.captions && !figure.reading.empty() && !figure.table.empty() ? 4 : 0;
    const QRectF table = next(tableRowHeight * static_cast<double>(figure.table.size()));
    if (canvas != nullptr) {
        drawTable(*canvas, figure.table, table);
    }
    return y - box.top();
}

bool isFootnote(const Figure& figure) {
    return !figure.panels.empty() || !figure.table.empty() || !figure.equations.empty() ||
           !figure.prose.empty();
}

double noticeHeight(const Figure& figure, double width) {
    const TextStyle style = isFootnote(figure) ? TextStyle::Small : TextStyle::Body;
    return figure.notice.empty() ? 0 : 4 + paragraphHeight(figure.notice, width, style);
}

/// Turned to read upwards, centred on a point.
void drawSideLabel(const Canvas& canvas, const std::string& label, QPointF centre, double length) {
    canvas.painter().save();
    canvas.painter().translate(std::round(centre.x()), std::round(centre.y()));
    canvas.painter().rotate(-90);
    canvas.text(label, {-length / 2, -8, length, 16}, Qt::AlignHCenter, TextStyle::Body,
                canvas.theme.text);
    canvas.painter().restore();
}

/// Returns the width that it takes at the right of the box.
double drawColourBar(const Canvas& canvas, const ColourBar& bar, QRectF box) {
    const Interval range = Interval{}.including(bar.strong).including(bar.faint);
    const Ticks ticks = ticksFor({"", range}, box.height(), Qt::Vertical);
    const double width = std::ceil(std::max(15.0, ticks.widestLabel())) + 48;
    const QRectF strip(box.right() - width + 10, box.top(), 10, box.height());

    canvas.painter().drawImage(
        strip, colourise({1, 256, evenlySpaced(range, 256)}, bar.strong, bar.faint, canvas.theme));
    drawAxis(canvas, strip, Qt::RightEdge, range, ticks);
    drawSideLabel(canvas, bar.label, {box.right() - 8, box.center().y()}, box.height() + 30);
    return width;
}

Drawn drawPanels(const Canvas& canvas, const std::vector<Panel>& panels, QRectF box,
                 double leastLeft) {
    if (panels[0].bare) {
        const Frame frame{box, panels[0].window()};
        drawMarks(canvas, frame, panels[0].marks);
        return {{frame}, {}};
    }

    double weights = 0;
    for (const Panel& panel : panels) {
        weights += panel.height;
    }
    const double secondRow = panels.back().x.names.empty() ? 0 : 14;
    const double room =
        box.height() - bottomMargin - secondRow - panelGap * static_cast<double>(panels.size() - 1);
    if (room < 10 || box.width() < 130) {
        return {};
    }

    std::vector<Ticks> yTicks;
    double left = std::max(54.0, leastLeft);
    for (const Panel& panel : panels) {
        yTicks.push_back(ticksFor(panel.y, room * panel.height / weights, Qt::Vertical));
        left = std::max(left, std::ceil(yTicks.back().widestLabel()) + 28);
    }

    Drawn drawn{{}, {left, 0}};
    double top = std::round(box.top());
    for (std::size_t k = 0; k < panels.size(); ++k) {
        const Panel& panel = panels[k];
        QRectF area(std::round(box.left() + left), top, std::round(box.width() - left),
                    std::round(room * panel.height / weights));
        top = area.bottom() + panelGap;
        area.setWidth(area.width() -
                      (panel.colourBar ? drawColourBar(canvas, *panel.colourBar, area) : 8));

        Ticks xTicks = ticksFor(panel.x, area.width(), Qt::Horizontal);
        if (k + 1 < panels.size()) {
            xTicks.labels.clear();
        } else {
            canvas.text(panel.x.label,
                        {area.left(), area.bottom() + 22 + secondRow, area.width(), 17},
                        Qt::AlignHCenter, TextStyle::Body, canvas.theme.text);
        }
        for (std::size_t j = 0; j < xTicks.labels.size(); ++j) {
            const double x = area.left() + panel.x.range.shareOf(xTicks.values[j]) * area.width();
            if (x + textWidth(xTicks.labels[j], TextStyle::Small) / 2 > box.right() + secondRow) {
                xTicks.labels[j].clear();
            }
        }

        drawn.frames.push_back({area, panel.window()});
        drawMarks(canvas, drawn.frames.back(), panel.marks);
        drawAxis(canvas, area, Qt::BottomEdge, panel.x.range, xTicks);
        drawAxis(canvas, area, Qt::LeftEdge, panel.y.range, yTicks[k]);
        drawSideLabel(canvas, panel.y.label, {box.left() + 7, area.center().y()},
                      area.height() + (panels.size() > 1 ? panelGap : 20));
    }
    return drawn;
}

Drawn drawAsIs(const Canvas& canvas, const Figure& figure, QRectF box, const DrawOptions& options) {
    const double top = std::max(flowText(&canvas, figure, box, options),
                                figure.panels.empty() ? 0 : options.leastInset.y());
    box.setTop(box.top() + top);

    if (!isFootnote(figure)) {
        const double margin = std::max(0.0, (box.width() - 380) / 2);
        canvas.paragraph(figure.notice, box.adjusted(margin, 0, -margin, 0), Qt::AlignCenter,
                         TextStyle::Body, canvas.theme.muted);
        return {};
    }

    const double footnote = noticeHeight(figure, box.width());
    const double footnoteTop =
        figure.panels.empty() && figure.prose.empty() ? 0 : box.height() - footnote;
    canvas.paragraph(figure.notice, box.adjusted(0, footnoteTop + 4, 0, 0), Qt::AlignLeft,
                     TextStyle::Small, canvas.theme.muted);
    if (figure.panels.empty()) {
        return {};
    }

    Drawn drawn = drawPanels(canvas, figure.panels, box.adjusted(0, 10, 0, -footnote),
                             options.leastInset.x());
    drawn.inset.setY(top);
    return drawn;
}

} // namespace

double textHeight(const Figure& figure, double width, const DrawOptions& options) {
    return flowText(nullptr, figure, {0, 0, width, 0}, options) + noticeHeight(figure, width);
}

Drawn drawFigure(const Canvas& canvas, const Figure& figure, QRectF box,
                 const DrawOptions& options) {
    if (!figure.panels.empty() || !isFootnote(figure) || box.height() < 30) {
        return drawAsIs(canvas, figure, box, options);
    }

    // Text alone grows with a wide box and shrinks with a low one.
    DrawOptions zoomed = options;
    double zoom = std::clamp(
        box.width() / (figure.prose.empty() ? (figure.equations.empty() ? 420 : 620) : 275), 1.0,
        2.0);
    while (zoom > 0.3 &&
           zoom * textHeight(figure, box.width() / zoom, options) > box.height() + 1) {
        zoom = zoom > 1 ? std::max(1.0, 0.96 * zoom) : 0.96 * zoom;
    }
    zoomed.cornerRoom /= zoom;
    canvas.painter().save();
    canvas.painter().translate(box.topLeft());
    canvas.painter().scale(zoom, zoom);
    drawAsIs(canvas, figure, {{}, box.size() / zoom}, zoomed);
    canvas.painter().restore();
    return {};
}

void drawSheet(const Canvas& canvas, const Sheet& sheet, QRectF box, const DrawOptions& options) {
    constexpr double columnGap = 28;
    constexpr double rowGap = 8;
    if (sheet.side) {
        const QRectF column(box.topLeft() + QPointF(8, 4),
                            QSizeF(0.37 * box.width(), box.height() - 4));
        drawFigure(canvas, *sheet.side, column, options);
        box.setLeft(column.right() + columnGap);
    }

    const auto widthIn = [&](const Sheet::Row& row) {
        return (box.width() + columnGap) / static_cast<double>(row.figures.size()) - columnGap;
    };
    const auto tallest = [&](const Sheet::Row& row, const auto& height) {
        double most = 0;
        for (const Figure& figure : row.figures) {
            most = std::max(most, height(figure, widthIn(row)));
        }
        return most;
    };
    const auto wholeText = [&](const Figure& figure, double width) {
        return textHeight(figure, width, options);
    };
    const auto heading = [&](const Figure& figure, double width) {
        return figure.panels.empty() ? 0 : flowText(nullptr, figure, {0, 0, width, 0}, options);
    };

    double spare = box.height() + rowGap;
    for (const Sheet::Row& row : sheet.rows) {
        spare -= rowGap + (row.stretches ? 0 : tallest(row, wholeText));
    }
    const auto stretching = std::ranges::count_if(sheet.rows, &Sheet::Row::stretches);

    double top = box.top() + (stretching == 0 ? std::max(0.0, spare / 2) : 0);
    for (const Sheet::Row& row : sheet.rows) {
        QRectF cell(box.left(), top, widthIn(row),
                    row.stretches ? spare / static_cast<double>(stretching)
                                  : tallest(row, wholeText));

        // Plots side by side start at the same height.
        DrawOptions aligned = options;
        aligned.leastInset.setY(std::max(options.leastInset.y(), tallest(row, heading)));
        for (const Figure& figure : row.figures) {
            drawFigure(canvas, figure, cell, aligned);
            cell.translate(cell.width() + columnGap, 0);
        }
        top = cell.bottom() + rowGap;
    }
}

} // namespace lab
