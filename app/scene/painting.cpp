#include "app/scene/painting.h"

#include "app/scene/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tercet {

Scale Scale::fitting(Size board, QSizeF room, qreal ratio)
{
    const qreal cell = std::min(room.width() / (board.width + (2 * groundMargin)),
                                room.height() / (board.height + (2 * groundMargin)));
    return {std::max(1.0, std::floor(cell * ratio)) / ratio, ratio};
}

void paintGround(QPainter& painter, const Ground& ground, const Theme& theme, Scale scale,
                 const QRectF& exposed)
{
    // Patches reach past their cells, so the neighbours of the exposed cells are painted too.
    const Cell first = cellAt(exposed.topLeft() / scale.cell) - Cell{1, 1};
    const Cell last = cellAt(exposed.bottomRight() / scale.cell) + Cell{1, 1};
    for (const GroundLayer& layer : ground.layers) {
        const qreal grow = scale.pixels(layer.grow);
        const QPointF offset(-grow, scale.pixels(layer.drop) - grow);
        for (int y = std::max(0, first.y); y <= std::min(last.y, ground.size.height - 1); ++y) {
            for (int x = std::max(0, first.x); x <= std::min(last.x, ground.size.width - 1); ++x) {
                if (const Patch patch = layer.patches[{x, y}]; !patch.art.name.empty())
                    painter.drawPixmap(
                        (QPointF(x, y) * scale.cell) + offset + scale.pixels(patch.shift),
                        theme.pixmap(patch.art, scale.cell + (2 * grow), scale.ratio, patch.corners));
            }
        }
    }
}

void paintPieces(QPainter& painter, const std::vector<PlacedArt>& pieces, const Theme& theme, Scale scale,
                 const QRectF& exposed)
{
    for (const PlacedArt& piece : pieces) {
        const QRectF square((QPointF(piece.cell.x, piece.cell.y) * scale.cell) + scale.pixels(piece.shift),
                            QSizeF(scale.cell, scale.cell));
        if (square.intersects(exposed))
            painter.drawPixmap(square.topLeft(), theme.pixmap(piece.art, scale.cell, scale.ratio));
    }
}

QPixmap thumbnail(const Picture& picture, const Theme& theme, QSize size, qreal ratio)
{
    // Whole pixels would waste much of the room at tiny cells, so those are drawn larger and shrunk.
    constexpr qreal tinyCellPixels = 8;
    const Size board = picture.ground.size;
    const qreal supersampling = Scale::fitting(board, size, ratio).cell * ratio < tinyCellPixels ? 3 : 1;
    const Scale scale = Scale::fitting(board, size, ratio * supersampling);

    QPixmap pixmap(size * scale.ratio);
    pixmap.setDevicePixelRatio(scale.ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    const QRectF all(0, 0, board.width * scale.cell, board.height * scale.cell);
    painter.translate(QPointF(((QRectF({}, size).center() - all.center()) * scale.ratio).toPoint()) /
                      scale.ratio);
    paintGround(painter, picture.ground, theme, scale, all);
    paintPieces(painter, picture.pieces, theme, scale, all);
    painter.end();

    if (supersampling > 1) {
        pixmap = pixmap.scaled(size * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        pixmap.setDevicePixelRatio(ratio);
    }
    return pixmap;
}

} // namespace tercet
