#include "app/modes/match3/celltext.h"

#include "app/modes/match3/piecelooks.h"

#include <QCoreApplication>
#include <QStringList>

namespace tercet::match3 {
namespace {

struct CellWords {
    Q_DECLARE_TR_FUNCTIONS(Match3)
};

/// Untranslated, by Direction.
using DirectionWords = std::array<const char*, 4>;

constexpr DirectionWords wallWords{
    QT_TRANSLATE_NOOP("Match3", "wall on the left"), QT_TRANSLATE_NOOP("Match3", "wall above"),
    QT_TRANSLATE_NOOP("Match3", "wall on the right"), QT_TRANSLATE_NOOP("Match3", "wall below")};
constexpr DirectionWords beltWords{
    QT_TRANSLATE_NOOP("Match3", "conveyor going left"), QT_TRANSLATE_NOOP("Match3", "conveyor going up"),
    QT_TRANSLATE_NOOP("Match3", "conveyor going right"), QT_TRANSLATE_NOOP("Match3", "conveyor going down")};
constexpr DirectionWords gravityWords{QT_TRANSLATE_NOOP("Match3", "pieces fall left"),
                                      QT_TRANSLATE_NOOP("Match3", "pieces fall up"),
                                      QT_TRANSLATE_NOOP("Match3", "pieces fall right"), ""};

QString loadName(Piece::Kind load)
{
    if (load == Piece::Kind::Bomb)
        return CellWords::tr("bombs");
    return load == Piece::Kind::Key ? CellWords::tr("keys") : tileName(Tile::of({load}));
}

void addPortalText(const Terrain& terrain, Cell cell, QStringList& parts)
{
    for (const auto [entrance, exit] : terrain.portals) {
        if (cell == entrance)
            parts.append(CellWords::tr("portal to column %1, row %2").arg(exit.x + 1).arg(exit.y + 1));
        if (cell == exit)
            parts.append(
                CellWords::tr("portal from column %1, row %2").arg(entrance.x + 1).arg(entrance.y + 1));
    }
}

} // namespace

QString cellText(const Board& board, Cell cell)
{
    const Tile tile = board[cell];
    const Terrain& terrain = board.terrain();
    const Fixtures here = terrain.at(cell);
    QStringList parts{tileName(tile)};
    if (tile.is(Piece::Kind::Geode))
        parts.append(CellWords::tr("%n hit(s) left", nullptr, tile.piece.count));
    if (tile.floor.ice > 0)
        parts.append(iceName(tile));
    if (tile.floor.isPainted)
        parts.append(CellWords::tr("painted"));
    if (here.conveyor)
        parts.append(CellWords::tr(beltWords[indexOf(*here.conveyor)]));
    if (here.gravity != Direction::Down && !tile.isHole())
        parts.append(CellWords::tr(gravityWords[indexOf(here.gravity)]));
    for (const Direction side : allDirections) {
        if (terrain.hasWall(cell, side))
            parts.append(CellWords::tr(wallWords[indexOf(side)]));
    }
    addPortalText(terrain, cell, parts);
    if (here.hasDispenser()) {
        parts.append(CellWords::tr("dispenser: %1").arg(loadName(here.load)));
        parts.append(tile.floor.reload > 0 ? CellWords::tr("loaded in %n move(s)", nullptr, tile.floor.reload)
                                           : CellWords::tr("loaded"));
    }
    return parts.join(", ");
}

} // namespace tercet::match3
