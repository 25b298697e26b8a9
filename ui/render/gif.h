#pragma once

#include <QByteArray>
#include <QImage>

#include <memory>

namespace lab {

/// An animation that loops.
class Gif {
public:
    explicit Gif(QSize size);
    Gif(const Gif&) = delete;

    /// Shown for this many hundredths of a second.
    void add(const QImage& frame, int delay);

    QByteArray finish();

private:
    QByteArray bytes;
    std::shared_ptr<void> encoder;
};

} // namespace lab
