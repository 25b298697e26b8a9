#pragma once

#include "ui/render/theme.h"

#include <QImage>

#include <functional>

namespace lab {

enum class Format { Png, Svg, Pdf };

/// By the file name's ending. Throws InputError.
Format formatOf(const QString& path);

inline constexpr Interval textSizes{0.4, 1.5};

struct ExportOptions {
    QSize size{1920, 1080};
    double textSize = 1; ///< 1 is legible from the back of a hall.
    bool captions = true;
    bool transparent = false;
    Theme theme{};
};

/// Throws InputError for a size past the limits.
void validate(const ExportOptions& options);

QImage renderImage(const Sheet& sheet, const ExportOptions& options);

/// Draws the sheet, which needs the GUI thread. The function returned gives the file's bytes; it
/// may be slow, and runs on any thread.
std::function<QByteArray()> renderFile(const Sheet& sheet, Format format,
                                       const ExportOptions& options);

} // namespace lab
