#include "app/modes/sokoban/skin/skin.h"

#include <QPainter>

namespace tercet::sokoban {
namespace {

/// From the middle of a tile towards each of its corners, in reading order.
constexpr std::array<Cell, 4> cornerOffsets{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

QImage scaledTile(QImage tile, int pixels)
{
    // Tiles up to this side are pixel art, which smoothing alone would blur.
    constexpr int maxPixelArtSide = 24;
    if (const int factor = (pixels / tile.width()) + 1; tile.width() <= maxPixelArtSide)
        tile = tile.scaled(factor * tile.width(), factor * tile.height());
    return tile.scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QRect quarterOf(QSize tile, Cell corner)
{
    const int middleX = tile.width() / 2;
    const int middleY = tile.height() / 2;
    return {corner.x < 0 ? 0 : middleX, corner.y < 0 ? 0 : middleY,
            corner.x < 0 ? middleX : tile.width() - middleX,
            corner.y < 0 ? middleY : tile.height() - middleY};
}

} // namespace

Skin::Skin(SkinTiles tiles) : m_tiles(std::move(tiles)) {}

Ground Skin::groundOf(const Grid<Plot>& plots)
{
    GroundLayer layer{Grid<Patch>(plots.size())};
    for (const Cell cell : plots.size()) {
        if (plots[cell].wall)
            layer.patches[cell] = {wallArt(plots, cell)};
        else if (plots[cell].goal || plots[cell].floor)
            layer.patches[cell] = {artOf(plots[cell].goal ? m_tiles.goal : m_tiles.floor)};
    }
    return {plots.size(), {std::move(layer)}};
}

Art Skin::dressed(Art art, bool isOnGoal)
{
    if (art.name == "box" || art.name == "box-placed")
        return artOf(art.name == "box" ? m_tiles.box : m_tiles.boxOnGoal);
    if (!art.name.starts_with("keeper-"))
        return art;
    constexpr std::array endings{"-left", "-up", "-right", "-down"};
    Direction facing = Direction::Down;
    for (const Direction way : allDirections) {
        if (art.name.ends_with(endings[indexOf(way)]))
            facing = way;
    }
    return artOf((isOnGoal ? m_tiles.keeperOnGoal : m_tiles.keeper)[indexOf(facing)]);
}

std::vector<PlacedArt> Skin::piecesOf(const Game& game, Symmetry view)
{
    std::vector<PlacedArt> pieces = sokoban::piecesOf(game, view);
    for (PlacedArt& piece : pieces)
        piece.art = dressed(piece.art, isKeeperOnGoal(game));
    return pieces;
}

Picture Skin::pictureOf(const Game& game)
{
    return {groundOf(plotsOf(game, {})), piecesOf(game, {})};
}

Art Skin::artOf(const QImage& tile)
{
    return m_arts.try_emplace(tile.cacheKey(), std::bind_front(scaledTile, tile)).first->second.art();
}

Art Skin::wallArt(const Grid<Plot>& plots, Cell cell)
{
    const auto neighbour = [&](Cell offset) {
        const Plot plot = plots.valueAt(cell + offset);
        if (plot.wall)
            return Neighbour::Wall;
        return plot.floor || plot.goal || m_tiles.outerTrim.isNull() ? Neighbour::Floor : Neighbour::Outside;
    };
    Surroundings surroundings;
    for (std::size_t i = 0; i < surroundings.size(); ++i) {
        const Cell corner = cornerOffsets[i];
        const Neighbour beside = neighbour({corner.x, 0});
        const Neighbour above = neighbour({0, corner.y});
        // What lies across a corner shows only between two walls. Leaving it out elsewhere saves pictures.
        const bool isInner = beside == Neighbour::Wall && above == Neighbour::Wall;
        surroundings[i] = {beside, above, isInner ? neighbour(corner) : Neighbour::Floor};
    }
    const auto [wall, isNew] = m_walls.try_emplace(surroundings);
    if (isNew)
        wall->second = joinedWall(surroundings);
    return artOf(wall->second);
}

QImage Skin::joinedWall(const Surroundings& surroundings) const
{
    const std::array parts{&m_tiles.loneWall, &m_tiles.horizontalWall, &m_tiles.verticalWall,
                           &m_tiles.crossWall};
    const QSize size = m_tiles.floor.size();
    const QRect kept = m_tiles.floor.rect() - m_tiles.outerTrim;
    QImage wall = m_tiles.floor.copy();
    QPainter painter(&wall);
    for (std::size_t i = 0; i < surroundings.size(); ++i) {
        const auto [beside, above, across] = surroundings[i];
        const Cell corner = cornerOffsets[i];
        const QRect quarter = quarterOf(size, corner);
        painter.setClipRect(quarter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter.drawImage(0, 0,
                          *parts[(beside == Neighbour::Wall ? 1 : 0) + (above == Neighbour::Wall ? 2 : 0)]);
        // The middle of the cap lies on the corner.
        if (across == Neighbour::Wall)
            painter.drawImage((size.width() / 2) - (corner.x < 0 ? size.width() : 0),
                              (size.height() / 2) - (corner.y < 0 ? size.height() : 0), m_tiles.wallCap);

        const QRect side(corner.x < 0 ? kept.left() - size.width() : kept.right() + 1, 0, size.width(),
                         size.height());
        const QRect end(0, corner.y < 0 ? kept.top() - size.height() : kept.bottom() + 1, size.width(),
                        size.height());
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        if (beside == Neighbour::Outside)
            painter.fillRect(side, Qt::black);
        if (above == Neighbour::Outside)
            painter.fillRect(end, Qt::black);
        if (across == Neighbour::Outside)
            painter.fillRect(side & end, Qt::black);
    }
    painter.end();
    return wall;
}

} // namespace tercet::sokoban
