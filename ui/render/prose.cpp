#include "ui/render/prose.h"

#include "ui/figures/equations.h"
#include "ui/render/text_blocks.h"

#include <algorithm>

namespace lab {
namespace {

constexpr double em = 16.5;
constexpr double lineHeight = 21;
constexpr double indent = 22;

using Pieces = std::vector<Paragraph::Piece>;

void append(Pieces& line, const Paragraph::Piece& piece) {
    if (!line.empty() && !line.back().isTex && !piece.isTex) {
        line.back().text += piece.text;
    } else {
        line.push_back(piece);
    }
}

/// What a line may not break within, each with the space after it.
std::vector<Pieces> wordsOf(const Pieces& pieces) {
    std::vector<Pieces> words(1);
    for (const Paragraph::Piece& piece : pieces) {
        for (std::size_t first = 0; first < piece.text.size();) {
            const std::size_t space = piece.isTex ? std::string::npos : piece.text.find(' ', first);
            const std::size_t end = std::min(space, piece.text.size() - 1) + 1;
            append(words.back(), {piece.text.substr(first, end - first), piece.isTex});
            if (space != std::string::npos) {
                words.emplace_back();
            }
            first = end;
        }
    }
    return words;
}

Equation inLine(const std::string& tex, Role role) {
    return {{inlineTex(tex), role}};
}

QSizeF sizeOf(const Paragraph::Piece& piece, TextStyle style) {
    return piece.isTex ? equationSize(inLine(piece.text, Role::Plain), em)
                       : QSizeF(textWidth(piece.text, style), 0);
}

} // namespace

double flowParagraph(const Canvas* canvas, const Paragraph& paragraph, QRectF box) {
    const TextStyle style = paragraph.bold ? TextStyle::Title : TextStyle::Prose;
    const double top = box.top();
    const double gap = paragraph.bullet.empty() ? 10 : 6;
    box.adjust(paragraph.indented || !paragraph.bullet.empty() ? indent : 0,
               paragraph.indented ? 0 : gap, 0, 0);

    std::vector<Pieces> lines(1);
    double used = 0;
    for (const Pieces& word : wordsOf(paragraph.pieces)) {
        double width = 0;
        for (const Paragraph::Piece& piece : word) {
            width += sizeOf(piece, style).width();
        }
        if (used > 0 && used + width > box.width() + 3) {
            lines.emplace_back();
            used = 0;
        }
        for (const Paragraph::Piece& piece : word) {
            append(lines.back(), piece);
        }
        used += width;
    }

    double y = box.top();
    if (canvas != nullptr) {
        canvas->text(paragraph.bullet, {box.left() - indent, y, indent, lineHeight}, Qt::AlignLeft,
                     TextStyle::Title, canvas->theme.colour(paragraph.role));
    }
    for (const Pieces& line : lines) {
        double height = lineHeight;
        for (const Paragraph::Piece& piece : line) {
            height = std::max(height, sizeOf(piece, style).height());
        }
        double x = box.left();
        for (const Paragraph::Piece& piece : line) {
            const double width = std::min(sizeOf(piece, style).width(), box.right() + 6 - x);
            if (canvas != nullptr && piece.isTex) {
                drawOnBaseline(*canvas, inLine(piece.text, paragraph.role),
                               {x, y + height / 2 + 5.4},
                               em * width / (sizeOf(piece, style).width() + 1e-9));
            } else if (canvas != nullptr) {
                canvas->text(piece.text, {x, y, width, height}, Qt::AlignLeft, style,
                             canvas->theme.colour(paragraph.role));
            }
            x += width;
        }
        y += height;
    }
    return y - top;
}

} // namespace lab
