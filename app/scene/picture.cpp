#include "app/scene/picture.h"

#include <cmath>

namespace tercet {

Ground flattened(Picture picture)
{
    Ground ground = std::move(picture.ground);
    // A layer is painted in reading order, so a piece that is out of that order begins the next.
    std::optional<Cell> last;
    for (const PlacedArt& piece : picture.pieces) {
        if (!last || !(*last < piece.cell))
            ground.layers.push_back({Grid<Patch>(ground.size)});
        ground.layers.back().patches[piece.cell] = {.art = piece.art, .shift = piece.shift};
        last = piece.cell;
    }
    return ground;
}

Cell cellAt(QPointF point)
{
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
}

} // namespace tercet
