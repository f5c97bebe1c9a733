#pragma once

#include "app/modes/sokoban/drawing.h"
#include "app/modes/sokoban/skin/skintiles.h"
#include "app/scene/paintedart.h"

#include <map>

namespace tercet::sokoban {

/// Draws boards with the tiles of a skin. Its pictures last as long as it does.
class Skin {
public:
    explicit Skin(SkinTiles tiles);

    [[nodiscard]] Ground groundOf(const Grid<Plot>& plots);
    /// Its own picture for a box or a keeper of the theme. Any other picture stays what it is. Only a keeper
    /// needs `isOnGoal`.
    [[nodiscard]] Art dressed(Art art, bool isOnGoal = false);
    /// The keeper comes last.
    [[nodiscard]] std::vector<PlacedArt> piecesOf(const Game& game, Symmetry view);
    [[nodiscard]] Picture pictureOf(const Game& game);

private:
    enum class Neighbour : std::uint8_t { Outside, Floor, Wall };
    /// For each corner of a wall, in reading order: what lies beside it, above or below it, and across it.
    using Surroundings = std::array<std::array<Neighbour, 3>, 4>;

    [[nodiscard]] Art artOf(const QImage& tile);
    [[nodiscard]] Art wallArt(const Grid<Plot>& plots, Cell cell);
    [[nodiscard]] QImage joinedWall(const Surroundings& surroundings) const;

    SkinTiles m_tiles;
    std::map<Surroundings, QImage> m_walls;
    /// By QImage::cacheKey.
    std::map<qint64, PaintedArt> m_arts;
};

} // namespace tercet::sokoban
