#include "app/modes/match3/goallooks.h"

#include "app/modes/match3/piecelooks.h"
#include "core/match3/elements/geodes.h"

#include <QCoreApplication>

namespace tercet::match3 {
namespace {

/// One if the piece lost a hit, or went.
template <Piece::Kind Kind>
int gainOfHit(const Goal& /*goal*/, const CellChange& change, const Board& /*layout*/)
{
    return change.before.is(Kind) && change.after.piece != change.before.piece ? 1 : 0;
}

int gainOfColor(const Goal& goal, const CellChange& change, const Board& /*layout*/)
{
    return change.before.piece.color == goal.color && change.after.isEmpty() ? 1 : 0;
}

/// For a goal that counts what `Amount` measures in each tile.
template <int (*Amount)(Tile)>
int gainOfLess(const Goal& /*goal*/, const CellChange& change, const Board& /*layout*/)
{
    return Amount(change.before) - Amount(change.after);
}

int iceIn(Tile tile)
{
    return tile.floor.ice;
}

int chainsIn(Tile tile)
{
    return tile.isChained() ? 1 : 0;
}

int mossIn(Tile tile)
{
    return tile.is(Piece::Kind::Moss) ? 1 : 0;
}

int bareFloorIn(Tile tile)
{
    return tile.floor.isPainted ? 0 : 1;
}

int gemsIn(Tile tile)
{
    return tile.isGem() ? 1 : 0;
}

/// A hit changes all the cells of a geode, and counts once.
int gainOfGeode(const Goal& /*goal*/, const CellChange& change, const Board& layout)
{
    return change.before.is(Piece::Kind::Geode) && geodeAt(layout, change.cell).corner == change.cell ? 1 : 0;
}

constexpr std::array<std::pair<const char*, const char*>, maxColors> colorGoalWords{{
    {QT_TRANSLATE_NOOP("Match3", "red hearts"), QT_TRANSLATE_N_NOOP("Match3", "%n red heart(s)")},
    {QT_TRANSLATE_NOOP("Match3", "blue circles"), QT_TRANSLATE_N_NOOP("Match3", "%n blue circle(s)")},
    {QT_TRANSLATE_NOOP("Match3", "green squares"), QT_TRANSLATE_N_NOOP("Match3", "%n green square(s)")},
    {QT_TRANSLATE_NOOP("Match3", "yellow stars"), QT_TRANSLATE_N_NOOP("Match3", "%n yellow star(s)")},
    {QT_TRANSLATE_NOOP("Match3", "purple diamonds"), QT_TRANSLATE_N_NOOP("Match3", "%n purple diamond(s)")},
    {QT_TRANSLATE_NOOP("Match3", "orange hexagons"), QT_TRANSLATE_N_NOOP("Match3", "%n orange hexagon(s)")},
    {QT_TRANSLATE_NOOP("Match3", "cyan drops"), QT_TRANSLATE_N_NOOP("Match3", "%n cyan drop(s)")},
    {QT_TRANSLATE_NOOP("Match3", "pink triangles"), QT_TRANSLATE_N_NOOP("Match3", "%n pink triangle(s)")},
    {QT_TRANSLATE_NOOP("Match3", "white moons"), QT_TRANSLATE_N_NOOP("Match3", "%n white moon(s)")},
    {QT_TRANSLATE_NOOP("Match3", "brown crosses"), QT_TRANSLATE_N_NOOP("Match3", "%n brown cross(es)")},
}};

/// In the order of Goal::Kind. The words of a score, and the look of a colour, are not here.
constexpr std::array<GoalLook, static_cast<std::size_t>(Goal::Kind::Gems) + 1> goalLooks{{
    {{"icon-score"}},
    {.gainOf = gainOfColor},
    {{"item"}, QT_TRANSLATE_NOOP("Match3", "acorns"), QT_TRANSLATE_N_NOOP("Match3", "%n acorn(s)")},
    {{"ice-2"},
     QT_TRANSLATE_NOOP("Match3", "layers of ice"),
     QT_TRANSLATE_N_NOOP("Match3", "%n layer(s) of ice"),
     gainOfLess<iceIn>},
    {{"chain"},
     QT_TRANSLATE_NOOP("Match3", "chains"),
     QT_TRANSLATE_N_NOOP("Match3", "%n chain(s)"),
     gainOfLess<chainsIn>},
    {{"crate-1"},
     QT_TRANSLATE_NOOP("Match3", "hits on crates"),
     QT_TRANSLATE_N_NOOP("Match3", "%n hit(s) on crates"),
     gainOfHit<Piece::Kind::Crate>},
    {{"moss"},
     QT_TRANSLATE_NOOP("Match3", "patches of moss"),
     QT_TRANSLATE_N_NOOP("Match3", "%n patch(es) of moss"),
     gainOfLess<mossIn>},
    {{"icon-bomb"},
     QT_TRANSLATE_NOOP("Match3", "bombs"),
     QT_TRANSLATE_N_NOOP("Match3", "%n bomb(s)"),
     gainOfHit<Piece::Kind::Bomb>},
    {{"stone"},
     QT_TRANSLATE_NOOP("Match3", "stones"),
     QT_TRANSLATE_N_NOOP("Match3", "%n stone(s)"),
     gainOfHit<Piece::Kind::Stone>},
    {{"key"},
     QT_TRANSLATE_NOOP("Match3", "keys"),
     QT_TRANSLATE_N_NOOP("Match3", "%n key(s)"),
     gainOfHit<Piece::Kind::Key>},
    {{"icon-geode"},
     QT_TRANSLATE_NOOP("Match3", "hits on geodes"),
     QT_TRANSLATE_N_NOOP("Match3", "%n hit(s) on geodes"),
     gainOfGeode},
    {{"icon-paint"},
     QT_TRANSLATE_NOOP("Match3", "cells to paint"),
     QT_TRANSLATE_N_NOOP("Match3", "%n cell(s) to paint"),
     gainOfLess<bareFloorIn>},
    {{"icon-gems"},
     QT_TRANSLATE_NOOP("Match3", "gems"),
     QT_TRANSLATE_N_NOOP("Match3", "%n gem(s)"),
     gainOfLess<gemsIn>},
}};

} // namespace

GoalLook lookOf(const Goal& goal)
{
    GoalLook look = goalLooks.at(static_cast<std::size_t>(goal.kind));
    if (goal.kind == Goal::Kind::Collect) {
        look.art = pieceArt(Piece::gem(goal.color));
        std::tie(look.name, look.counted) = colorGoalWords.at(indexOf(goal.color));
    }
    return look;
}

Art goalArt(const Goal& goal)
{
    return lookOf(goal).art;
}

} // namespace tercet::match3
