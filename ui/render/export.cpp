#include "ui/render/export.h"

#include "core/error.h"
#include "core/limits.h"
#include "ui/render/renderer.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <fmt/core.h>

namespace lab {
namespace {

constexpr double margin = 14;

/// The sheet is laid out small and enlarged, so that its text grows with the picture: as far as
/// leaves each plot enough room.
double zoomFor(const Sheet& sheet, const ExportOptions& options) {
    double width = 0;
    double height = 2 * margin;
    for (const Sheet::Row& row : sheet.rows) {
        double tallest = 0;
        for (const Figure& figure : row.figures) {
            const double text = figure.panels.empty() ? textHeight(figure, 600, {}) : 0;
            tallest = std::max({tallest, text, row.stretches ? 270.0 : 0.0});
            width = std::max(width, figure.equations.empty() ? 0 : 720.0);
        }
        width = std::max(width, 370 * static_cast<double>(row.figures.size()));
        height += tallest;
    }
    return options.textSize *
           std::min(options.size.width() / width, options.size.height() / std::max(height, 400.0));
}

void paint(QPaintDevice* device, const Sheet& sheet, const ExportOptions& options) {
    const double zoom = zoomFor(sheet, options);
    const QRectF page({}, QSizeF(options.size) / zoom);
    const Canvas canvas(device, options.theme, zoom);
    if (!options.transparent && canvas.isVector()) {
        canvas.painter().fillRect(page, options.theme.card);
    }
    drawSheet(canvas, sheet, page.adjusted(margin, margin, -margin, -margin),
              {.captions = options.captions});
}

QString titleOf(const Sheet& sheet) {
    return QString::fromStdString(sheet.rows.front().figures.front().title);
}

QByteArray svgOf(const Sheet& sheet, const ExportOptions& options) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(options.size);
    generator.setViewBox(QRect({}, options.size));
    generator.setResolution(96);
    generator.setTitle(titleOf(sheet).toHtmlEscaped());
    generator.setDescription("Made with Likelihood Lab");
    paint(&generator, sheet, options);

    // Where Inter is not installed, a viewer would otherwise fall back on a serif font.
    return buffer.buffer().replace(R"(font-family="Inter")",
                                   R"(font-family="Inter, Helvetica, Arial, sans-serif")");
}

QByteArray pdfOf(const Sheet& sheet, const ExportOptions& options) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(96);
    writer.setTitle(titleOf(sheet));
    writer.setCreator("Likelihood Lab");
    writer.setPageSize(
        QPageSize(QSizeF(options.size) * 72 / 96, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paint(&writer, sheet, options);
    return buffer.data();
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    constexpr int lightCompression = 80;
    if (!image.save(&buffer, "PNG", lightCompression)) {
        throw InputError("There is not enough memory for an image of this size.");
    }
    return buffer.data();
}

} // namespace

Format formatOf(const QString& path) {
    const qsizetype index =
        QStringList{"png", "svg", "pdf"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw InputError(fmt::format("“{}” must end in .png, .svg or .pdf.", path.toStdString()));
    }
    return static_cast<Format>(index);
}

void validate(const ExportOptions& options) {
    const auto [shorter, longer] = std::minmax({options.size.width(), options.size.height()});
    if (shorter < 64 || longer > limits::imageSide) {
        throw InputError(
            fmt::format("The size is {}x{}, but each side must be from 64 to {} pixels.",
                        options.size.width(), options.size.height(), limits::imageSide));
    }
}

QImage renderImage(const Sheet& sheet, const ExportOptions& options) {
    QImage image(options.size,
                 options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) {
        throw InputError("There is not enough memory for an image of this size.");
    }
    image.fill(options.transparent ? Qt::transparent : options.theme.card);
    paint(&image, sheet, options);
    return image;
}

std::function<QByteArray()> renderFile(const Sheet& sheet, Format format,
                                       const ExportOptions& options) {
    if (format == Format::Png) {
        return [image = renderImage(sheet, options)] { return pngOf(image); };
    }
    return [bytes = format == Format::Svg ? svgOf(sheet, options) : pdfOf(sheet, options)] {
        return bytes;
    };
}

} // namespace lab
