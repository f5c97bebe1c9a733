#pragma once

#include "app/scene/picture.h"

#include <QPixmap>

namespace tercet {

class Theme;

/// How cells become pixels. A cell is a whole number of device pixels, so pictures are drawn unscaled.
struct Scale {
    /// The side of a cell in logical pixels.
    qreal cell = 1;
    /// The device pixel ratio.
    qreal ratio = 1;

    /// The largest scale at which a board and its margin fit.
    [[nodiscard]] static Scale fitting(Size board, QSizeF room, qreal ratio);
    /// A length in cells as logical pixels that fall on device pixels.
    [[nodiscard]] qreal pixels(qreal cells) const { return qRound(cells * cell * ratio) / ratio; }
    [[nodiscard]] QPointF pixels(QPointF cells) const { return {pixels(cells.x()), pixels(cells.y())}; }
    friend bool operator==(Scale, Scale) = default;
};

/// Both paint only what touches `exposed`, with the board's top left at the origin.
void paintGround(QPainter& painter, const Ground& ground, const Theme& theme, Scale scale,
                 const QRectF& exposed);
void paintPieces(QPainter& painter, const std::vector<PlacedArt>& pieces, const Theme& theme, Scale scale,
                 const QRectF& exposed);

/// The picture in the middle of a transparent pixmap of `size`.
[[nodiscard]] QPixmap thumbnail(const Picture& picture, const Theme& theme, QSize size, qreal ratio);

} // namespace tercet
