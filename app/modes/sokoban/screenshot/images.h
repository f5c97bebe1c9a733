#pragma once

#include "core/sokoban/screenshot/pixels.h"

#include <QImage>

namespace tercet::sokoban::screenshot {

/// The picture on white, shrunk to at most `maxPixels`.
[[nodiscard]] QImage readableCopy(const QImage& picture);
[[nodiscard]] Pixels toPixels(const QImage& readable);

[[nodiscard]] inline QRectF toRect(const Area& area)
{
    return {area.left, area.top, area.width, area.height};
}

[[nodiscard]] inline Area toArea(const QRectF& rect)
{
    return {rect.left(), rect.top(), rect.width(), rect.height()};
}

} // namespace tercet::sokoban::screenshot
