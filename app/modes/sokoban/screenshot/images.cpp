#include "app/modes/sokoban/screenshot/images.h"

#include <QPainter>

#include <cmath>

namespace tercet::sokoban::screenshot {

QImage readableCopy(const QImage& picture)
{
    QImage shrunk = picture;
    if (const double excess = std::sqrt(static_cast<double>(picture.width()) * picture.height() / maxPixels);
        excess > 1)
        shrunk = picture.scaled(std::max(1, static_cast<int>(picture.width() / excess)),
                                std::max(1, static_cast<int>(picture.height() / excess)),
                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QImage copy(shrunk.size(), QImage::Format_RGB32);
    copy.fill(Qt::white);
    QPainter(&copy).drawImage(copy.rect(), shrunk);
    return copy;
}

Pixels toPixels(const QImage& readable)
{
    Pixels pixels({readable.width(), readable.height()});
    for (int y = 0; y < readable.height(); ++y) {
        const auto* const line = reinterpret_cast<const QRgb*>(readable.constScanLine(y));
        for (int x = 0; x < readable.width(); ++x)
            pixels[{x, y}] = {static_cast<std::uint8_t>(qRed(line[x])),
                              static_cast<std::uint8_t>(qGreen(line[x])),
                              static_cast<std::uint8_t>(qBlue(line[x]))};
    }
    return pixels;
}

} // namespace tercet::sokoban::screenshot
