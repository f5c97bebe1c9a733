#pragma once

#include "core/base/random.h"

#include <QImage>

namespace tercet::test {

/// A skin of 4 x 6 opaque tiles in the common format. The seed picks its colours, and the shapes of its
/// floor, walls, goal, box and keeper.
[[nodiscard]] QImage drawnSkin(Seed seed, int tileSide = 48);

/// The contents of a file in a format such as "png". `quality` is JPEG's, from 0 to 100.
[[nodiscard]] QByteArray fileOf(const QImage& image, const char* format, int quality = -1);

} // namespace tercet::test
