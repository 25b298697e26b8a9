#include "ui/render/text_blocks.h"

#include "ui/render/typesetter.h"

#include <numeric>

namespace lab {
namespace {

constexpr double swatchWidth = 20;
constexpr double legendGap = 13;

constexpr double matrixRow = 1.25;
constexpr double mathAxis = 0.25;

Glyphs extentOf(const Equation& equation);

std::vector<double> columnWidths(const Run& run) {
    std::vector<double> widths(run.matrix[0].size());
    for (const std::vector<Equation>& row : run.matrix) {
        for (std::size_t j = 0; j < row.size(); ++j) {
            widths[j] = std::max(widths[j], extentOf(row[j]).width + 0.8);
        }
    }
    return widths;
}

Glyphs extentOf(const Run& run) {
    if (run.matrix.empty()) {
        return *typeset(run.tex);
    }
    const std::vector<double> widths = columnWidths(run);
    const double half = matrixRow * static_cast<double>(run.matrix.size()) / 2;
    return {{}, std::reduce(widths.begin(), widths.end()) + 0.3, half + mathAxis, half - mathAxis};
}

Glyphs extentOf(const Equation& equation) {
    Glyphs extent{{}, 0, 0.75, 0.25};
    for (const Run& run : equation) {
        const Glyphs part = extentOf(run);
        extent.width += part.width;
        extent.ascent = std::max(extent.ascent, part.ascent);
        extent.descent = std::max(extent.descent, part.descent);
    }
    return extent;
}

void drawRuns(const Canvas& canvas, const Equation& equation, QPointF start);

void drawMatrix(const Canvas& canvas, const Run& run, const Glyphs& extent) {
    const std::vector<double> widths = columnWidths(run);
    double baseline = 0.9 - extent.ascent;
    for (const std::vector<Equation>& row : run.matrix) {
        double right = -0.25;
        for (std::size_t j = 0; j < row.size(); ++j) {
            right += widths[j];
            drawRuns(canvas, row[j], {right - extentOf(row[j]).width, baseline});
        }
        baseline += matrixRow;
    }

    canvas.painter().setPen(
        QPen(canvas.theme.text, 0.06, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    for (const auto& [x, serif] : {std::pair(0.18, 0.25), {extent.width - 0.18, -0.25}}) {
        canvas.painter().drawPolyline(QPolygonF({{x + serif, -extent.ascent},
                                                 {x, -extent.ascent},
                                                 {x, extent.descent},
                                                 {x + serif, extent.descent}}));
    }
}

/// With the painter in ems.
void drawRuns(const Canvas& canvas, const Equation& equation, QPointF start) {
    QPainter& painter = canvas.painter();
    painter.save();
    painter.translate(start);
    for (const Run& run : equation) {
        const Glyphs glyphs = extentOf(run);
        if (run.matrix.empty()) {
            painter.fillPath(glyphs.path, canvas.theme.colour(run.role));
        } else {
            drawMatrix(canvas, run, glyphs);
        }
        painter.translate(glyphs.width, 0);
    }
    painter.restore();
}

TextStyle styleOf(const Cell& cell) {
    return cell.bold ? TextStyle::Bold : TextStyle::Body;
}

double widthOf(const LegendEntry& entry) {
    return swatchWidth + 5 + textWidth(entry.text, TextStyle::Small);
}

void drawEntry(const Canvas& canvas, const LegendEntry& entry, QRectF box) {
    const QPointF start(box.left(), box.center().y());
    if (entry.swatch == LegendEntry::Fill) {
        canvas.painter().fillRect(QRectF(start - QPointF(0, 5), QSizeF(swatchWidth, 10)),
                                  canvas.theme.fill(entry.role));
    } else if (entry.swatch == LegendEntry::Dot) {
        const double radius = entry.role == Role::Data ? 4 : 2;
        canvas.painter().setPen(Qt::NoPen);
        canvas.painter().setBrush(canvas.theme.colour(entry.role));
        canvas.painter().drawEllipse(start + QPointF(swatchWidth - 5, 0), radius, radius);
    } else {
        canvas.painter().setPen(canvas.theme.pen(entry.role, Stroke::Normal));
        canvas.painter().drawLine(start, start + QPointF(swatchWidth, 0));
    }
    canvas.text(entry.text, box.adjusted(swatchWidth + 5, 0, 0, 0), Qt::AlignLeft, TextStyle::Small,
                canvas.theme.text);
}

} // namespace

QSizeF equationSize(const Equation& equation, double em) {
    const Glyphs extent = extentOf(equation);
    return em * QSizeF(extent.width, extent.ascent + extent.descent);
}

void drawEquation(const Canvas& canvas, const Equation& equation, QRectF box,
                  Qt::Alignment alignment, double em) {
    const Glyphs extent = extentOf(equation);
    if (extent.width <= 0 || box.width() <= 0) {
        return;
    }
    em = std::min(em, box.width() / extent.width);

    drawOnBaseline(canvas, equation,
                   {box.left() + alignedShare(alignment) * (box.width() - em * extent.width),
                    box.center().y() + em * (extent.ascent - extent.descent) / 2},
                   em);
}

void drawOnBaseline(const Canvas& canvas, const Equation& equation, QPointF start, double em) {
    QPainter& painter = canvas.painter();
    painter.save();
    painter.translate(start);
    painter.scale(em, em);
    drawRuns(canvas, equation, {});
    painter.restore();
}

void drawTable(const Canvas& canvas, const std::vector<std::vector<Cell>>& table, QRectF box) {
    if (table.empty()) {
        return;
    }

    // Columns of numbers have a least width, so that they hold still while the numbers change.
    std::vector<double> widths(table[0].size(), 44);
    for (const std::vector<Cell>& row : table) {
        for (std::size_t j = 0; j < row.size(); ++j) {
            widths[j] = std::max(widths[j], textWidth(row[j].text, styleOf(row[j])));
        }
    }
    widths[0] = std::min(widths[0], 0.4 * box.width());

    const auto gaps = static_cast<double>(widths.size() - 1);
    const double total = std::reduce(widths.begin(), widths.end());
    const double gap = std::clamp((box.width() - total) / gaps, 7.0, 48.0);
    const double squeeze = std::min(1.0, box.width() / (total + gap * gaps));

    QPainter& painter = canvas.painter();
    painter.save();
    painter.translate(box.center().x() - squeeze * (total + gap * gaps) / 2, box.top());
    painter.scale(squeeze, squeeze);
    double top = 0;
    for (const std::vector<Cell>& row : table) {
        double left = 0;
        for (std::size_t j = 0; j < row.size(); ++j) {
            canvas.text(row[j].text, {left, top, widths[j], tableRowHeight / squeeze},
                        j == 0 ? Qt::AlignLeft : Qt::AlignRight, styleOf(row[j]),
                        canvas.theme.colour(row[j].role));
            left += widths[j] + gap;
        }
        top += tableRowHeight / squeeze;
    }
    painter.restore();
}

double legendWidth(const std::vector<LegendEntry>& legend) {
    double width = 0;
    for (const LegendEntry& entry : legend) {
        width += widthOf(entry) + (width > 0 ? legendGap : 0);
    }
    return width;
}

double flowLegend(const Canvas* canvas, const std::vector<LegendEntry>& legend, QRectF box) {
    QPointF at = box.topLeft();
    for (const LegendEntry& entry : legend) {
        if (at.x() > box.left() && at.x() + widthOf(entry) > box.right() + 0.5) {
            at = {box.left(), at.y() + legendRowHeight};
        }
        if (canvas != nullptr) {
            drawEntry(*canvas, entry, {at, QSizeF(box.right() - at.x(), legendRowHeight)});
        }
        at.rx() += widthOf(entry) + legendGap;
    }
    return legend.empty() ? 0 : at.y() + legendRowHeight - box.top();
}

} // namespace lab
