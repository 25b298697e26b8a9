#include "ui/render/typesetter.h"

#include "ui/render/mathjax.h"

#include <QDataStream>
#include <QFile>

#include <charconv>
#include <mutex>
#include <unordered_map>

namespace lab {
namespace {

Glyphs decode(const QByteArray& compressed) {
    const QByteArray text = qUncompress(compressed);
    const char* at = text.begin();
    const auto integer = [&] {
        int value = 0;
        at = std::min(text.end(), std::from_chars(at, text.end(), value).ptr + 1);
        return value;
    };
    const auto length = [&] { return integer() / 1000.0; };

    Glyphs glyphs{{}, length(), length(), length()};
    glyphs.path.setFillRule(Qt::WindingFill);
    while (at != text.end()) {
        const int step = integer();
        std::array<QPointF, 3> points;
        for (int k = 0; k < std::max(1, step); ++k) {
            points.at(k) = {length(), length()};
        }

        if (step == 0) {
            glyphs.path.moveTo(points[0]);
        } else if (step == 1) {
            glyphs.path.lineTo(points[0]);
        } else if (step == 2) {
            glyphs.path.quadTo(points[0], points[1]);
        } else {
            glyphs.path.cubicTo(points[0], points[1], points[2]);
        }
    }
    return glyphs;
}

QByteArray outlineOf(const QString& tex) {
    static const OutlineStore builtIn = [] {
        OutlineStore outlines;
        QFile file(":/outlines.bin");
        file.open(QIODevice::ReadOnly);
        QDataStream in(&file);
        in >> outlines;
        return outlines;
    }();

    thread_local MathJax mathJax;
    return builtIn.contains(tex) ? builtIn[tex] : mathJax.outline(tex);
}

} // namespace

std::shared_ptr<const Glyphs> typeset(const std::string& tex) {
    static std::mutex mutex;
    static std::unordered_map<std::string, std::shared_ptr<const Glyphs>> cache;
    if (const std::scoped_lock lock(mutex); cache.contains(tex)) {
        return cache[tex];
    }

    auto glyphs = std::make_shared<const Glyphs>(decode(outlineOf(QString::fromStdString(tex))));
    const std::scoped_lock lock(mutex);
    return cache[tex] = glyphs;
}

} // namespace lab
