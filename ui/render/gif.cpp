#include "ui/render/gif.h"

#include <cgif.h>
#include <libimagequant.h>

#include <new>
#include <vector>

namespace lab {

Gif::Gif(QSize size) {
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
    config.width = size.width();
    config.height = size.height();
    config.pContext = &bytes;
    config.pWriteFn = [](void* out, const std::uint8_t* data, std::size_t count) {
        static_cast<QByteArray*>(out)->append(reinterpret_cast<const char*>(data),
                                              static_cast<qsizetype>(count));
        return 0;
    };
    CGIF* made = cgif_newgif(&config);
    if (made == nullptr) {
        throw std::bad_alloc();
    }
    encoder.reset(made, cgif_close);
}

void Gif::add(const QImage& frame, int delay) {
    const QImage rgba = frame.convertToFormat(QImage::Format_RGBA8888);
    const std::shared_ptr<liq_attr> settings(liq_attr_create(), liq_attr_destroy);
    liq_set_speed(settings.get(), 8);
    const std::shared_ptr<liq_image> image(
        liq_image_create_rgba(settings.get(), rgba.constBits(), rgba.width(), rgba.height(), 0),
        liq_image_destroy);
    const std::shared_ptr<liq_result> result(liq_quantize_image(settings.get(), image.get()),
                                             liq_result_destroy);
    if (!result) {
        throw std::bad_alloc();
    }

    // Dithering would shimmer from frame to frame.
    liq_set_dithering_level(result.get(), 0);
    std::vector<std::uint8_t> indices(static_cast<std::size_t>(rgba.width()) * rgba.height());
    liq_write_remapped_image(result.get(), image.get(), indices.data(), indices.size());
    const liq_palette& palette = *liq_get_palette(result.get());
    std::vector<std::uint8_t> colours;
    for (unsigned k = 0; k < palette.count; ++k) {
        colours.insert(colours.end(),
                       {palette.entries[k].r, palette.entries[k].g, palette.entries[k].b});
    }

    CGIF_FrameConfig config{};
    config.pLocalPalette = colours.data();
    config.pImageData = indices.data();
    config.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
    config.delay = delay;
    config.numLocalPaletteEntries = palette.count;
    if (cgif_addframe(static_cast<CGIF*>(encoder.get()), &config) != CGIF_OK) {
        throw std::bad_alloc();
    }
}

QByteArray Gif::finish() {
    encoder.reset();
    return bytes;
}

} // namespace lab
