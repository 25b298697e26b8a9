#include "ui/render/export.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/scene/scene_file.h"
#include "ui/render/renderer.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QThread>
#include <QXmlStreamReader>
#include <fmt/core.h>

namespace lab {
namespace {

constexpr double margin = 14;

/// The sheet is laid out small and enlarged, so that its text grows with the picture: as far as
/// leaves each plot enough room.
double zoomFor(const Sheet& sheet, const ExportOptions& options) {
    if (sheet.side) {
        return options.textSize *
               std::min(options.size.width() / 960.0, options.size.height() / 540.0);
    }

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

/// Fonts, caches and QCustomPlot belong to the GUI's thread.
void onGuiThread(const std::function<void()>& work) {
    QMetaObject::invokeMethod(qApp, work,
                              QThread::currentThread() == qApp->thread()
                                  ? Qt::DirectConnection
                                  : Qt::BlockingQueuedConnection);
}

void paint(const Canvas& canvas, const Sheet& sheet, const ExportOptions& options) {
    const double zoom = zoomFor(sheet, options);
    const QRectF page({}, QSizeF(options.size) / zoom);
    canvas.painter().save();
    canvas.painter().scale(zoom, zoom);
    if (!options.transparent && canvas.isVector()) {
        canvas.painter().fillRect(page, options.theme.card);
    }
    drawSheet(canvas, sheet, page.adjusted(margin, margin, -margin, -margin),
              {.captions = options.captions,
               .leastInset = {0, options.steady && options.captions ? 56.0 : 0}});
    canvas.painter().restore();
}

constexpr const char* sceneKey = "likelihood-lab-scene";

/// In Base64, which no reader of PNG or XML will alter.
QString carried(const Scene& scene, const ExportOptions& options) {
    const std::string text =
        scene.hasImportedData() && !options.embedData ? writeWithheld() : writeScene(scene);
    if (text.size() > limits::carriedBytes) {
        throw InputError(
            "These data are past the limit of 5 MB for a figure. Save them as a scene.");
    }
    return QByteArray::fromStdString(text).toBase64();
}

QString titleOf(const Sheet& sheet) {
    return QString::fromStdString(
        (sheet.side ? *sheet.side : sheet.rows.front().figures.front()).title);
}

QByteArray svgOf(const Sheet& sheet, const QString& scene, const ExportOptions& options) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(options.size);
    generator.setViewBox(QRect({}, options.size));
    generator.setResolution(96);
    generator.setTitle(titleOf(sheet).toHtmlEscaped());
    generator.setDescription("Made with Likelihood Lab");
    onGuiThread([&] { paint(Canvas(&generator, options.theme), sheet, options); });
    buffer.buffer().replace(
        "</desc>",
        QString("</desc>\n<metadata id=\"%1\">%2</metadata>").arg(sceneKey, scene).toLatin1());

    // Where Inter is not installed, a viewer would otherwise fall back on a serif font.
    return buffer.buffer().replace(R"(font-family="Inter")",
                                   R"(font-family="Inter, Helvetica, Arial, sans-serif")");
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
    onGuiThread([&] { paint(Canvas(&image, options.theme), sheet, options); });
    return image;
}

QByteArray renderPdf(const std::vector<Sheet>& sheets, const ExportOptions& options) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(96);
    writer.setTitle(titleOf(sheets.front()));
    writer.setCreator("Likelihood Lab");
    writer.setPageSize(
        QPageSize(QSizeF(options.size) * 72 / 96, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    std::optional<Canvas> canvas;
    for (const Sheet& sheet : sheets) {
        onGuiThread([&] {
            if (canvas) {
                writer.newPage();
            } else {
                canvas.emplace(&writer, options.theme);
            }
            paint(*canvas, sheet, options);
        });
    }
    onGuiThread([&] { canvas.reset(); });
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

QByteArray renderFile(const Sheet& sheet, const Scene& scene, Format format,
                      const ExportOptions& options) {
    if (format != Format::Png) {
        return format == Format::Svg ? svgOf(sheet, carried(scene, options), options)
                                     : renderPdf({sheet}, options);
    }
    QImage image = renderImage(sheet, options);
    image.setText(sceneKey, carried(scene, options));
    return pngOf(image);
}

std::string sceneCarriedBy(const QByteArray& bytes, Format format) {
    QString text;
    if (format == Format::Png) {
        QBuffer buffer;
        buffer.setData(bytes);
        text = QImageReader(&buffer, "PNG").text(sceneKey);
    } else {
        for (QXmlStreamReader xml(bytes); !xml.atEnd() && text.isEmpty();) {
            if (xml.readNext() == QXmlStreamReader::StartElement &&
                xml.attributes().value("id") == QLatin1String(sceneKey)) {
                text = xml.readElementText();
            }
        }
    }
    if (text.isEmpty()) {
        throw InputError("It carries no scene. Only figures that Likelihood Lab exported do, and "
                         "other programs may strip it.");
    }
    return QByteArray::fromBase64(text.toLatin1()).toStdString();
}

} // namespace lab
