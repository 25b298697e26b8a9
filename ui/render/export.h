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
    bool steady =
        false; ///< Leaves room for captions to grow, so that plots stay put from frame to frame.
    bool embedData =
        false; ///< Whether a figure of imported data carries its scene, and so those data.
};

/// Throws InputError for a size past the limits.
void validate(const ExportOptions& options);

/// These may be called from any thread; they draw on the GUI's, and compress on the caller's.
QImage renderImage(const Sheet& sheet, const ExportOptions& options);
QByteArray pngOf(const QImage& image);

/// A PNG or SVG carries the scene.
QByteArray renderFile(const Sheet& sheet, const Scene& scene, Format format,
                      const ExportOptions& options);

/// A page for each sheet.
QByteArray renderPdf(const std::vector<Sheet>& sheets, const ExportOptions& options);

/// The text of the scene in an exported figure. Throws InputError if there is none.
std::string sceneCarriedBy(const QByteArray& bytes, Format format);

} // namespace lab
