#include "app/modes/match3/drawing.h"
#include "app/play/tileui.h"

#include <QCoreApplication>

#include <algorithm>

namespace tercet::match3 {
namespace {

using Kind = Tile::Kind;

Art coloredArt(Tile tile)
{
    static const auto names = [] {
        // The last is for a gem in the editor whose colour is yet to be drawn.
        std::array<std::array<std::string, 5>, maxColors + 1> all;
        for (int color = 0; color <= maxColors; ++color) {
            const std::string gem = "gem-" + (color < maxColors ? std::to_string(color) : "any");
            all[color] = {gem, gem + "-row", gem + "-column", gem + "-wrapped", gem + "-flyer"};
        }
        return all;
    }();
    return {names[std::min(indexOf(tile.color), maxColors)]
                 [static_cast<int>(tile.kind) - static_cast<int>(Kind::Gem)]};
}

int boosterIndex(Action::Kind kind)
{
    return static_cast<int>(std::ranges::find(boosterKinds, kind) - boosterKinds.begin());
}

} // namespace

Art iceArt(Tile tile)
{
    return {std::array{"", "ice-1", "ice-2"}[tile.ice]};
}

Art tileArt(Tile tile)
{
    switch (tile.kind) {
    case Kind::Hole:
    case Kind::Empty: return {};
    case Kind::Crate: return {std::array{"crate-1", "crate-2", "crate-3"}[tile.hits - 1]};
    case Kind::Moss: return {"moss"};
    case Kind::Item: return {"item"};
    case Kind::Rainbow: return {"rainbow"};
    default: return coloredArt(tile);
    }
}

Art chainArt(Tile tile)
{
    return {tile.isChained() ? "chain" : ""};
}

Art goalArt(const Goal& goal)
{
    if (goal.kind == Goal::Kind::Collect)
        return tileArt(Tile::gem(goal.color));
    return {std::array{"icon-score", "", "item", "ice-2", "chain", "crate-1",
                       "moss"}[static_cast<int>(goal.kind)]};
}

Art boosterArt(Action::Kind kind)
{
    return {
        std::array{"booster-hammer", "booster-swap", "booster-shuffle", "booster-moves"}[boosterIndex(kind)]};
}

QString boosterName(Action::Kind kind)
{
    return std::array{QCoreApplication::translate("Match3", "Hammer"),
                      QCoreApplication::translate("Match3", "Free swap"),
                      QCoreApplication::translate("Match3", "Shuffle"),
                      QCoreApplication::translate("Match3", "+5 moves")}[boosterIndex(kind)];
}

QString tileName(Tile tile)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("Match3", "Hole"),
                               QT_TRANSLATE_NOOP("Match3", "Empty"),
                               "",
                               QT_TRANSLATE_NOOP("Match3", "Moss"),
                               QT_TRANSLATE_NOOP("Match3", "Acorn"),
                               "%1",
                               QT_TRANSLATE_NOOP("Match3", "%1, striped across"),
                               QT_TRANSLATE_NOOP("Match3", "%1, striped down"),
                               QT_TRANSLATE_NOOP("Match3", "%1, wrapped"),
                               QT_TRANSLATE_NOOP("Match3", "%1, flyer"),
                               QT_TRANSLATE_NOOP("Match3", "Rainbow")};
    if (tile.kind == Kind::Crate)
        return QCoreApplication::translate("Match3", "Crate that takes %n hit(s)", nullptr, tile.hits);
    QString name = QCoreApplication::translate("Match3", names[static_cast<int>(tile.kind)]);
    name.replace("%1", tile.color == noColor ? QCoreApplication::translate("Match3", "random gem")
                                             : colorName(tile.color));
    return tile.isChained() ? QCoreApplication::translate("Match3", "%1, chained").arg(name) : name;
}

QString iceName(Tile tile)
{
    return tile.ice > 0 ? QCoreApplication::translate("Match3", "%n layer(s) of ice", nullptr, tile.ice)
                        : QString();
}

Ground groundOf(const Game& game)
{
    return groundOf(game.tiles(), std::ranges::count(game.goals(), Goal::Kind::Items, &Goal::kind) > 0);
}

Ground groundOf(const Board& board, bool hasItems)
{
    GroundLayer frame{Grid<Patch>(board.size()), 0.07};
    GroundLayer cells{Grid<Patch>(board.size())};
    GroundLayer exits{Grid<Patch>(board.size()), 0, 0.19};

    for (const Cell cell : board.size()) {
        if (board[cell].isHole())
            continue;
        const Corners corners = outerCorners(cell, [&](Cell other) { return !board[other].isHole(); });
        frame.patches[cell] = {{"frame"}, corners};
        cells.patches[cell] = {{(cell.x + cell.y) % 2 == 0 ? "cell-even" : "cell-odd"}, corners};
        if (hasItems && board.exitOf(cell.x) == cell)
            exits.patches[cell] = {{"exit"}};
    }
    return {board.size(), {std::move(frame), std::move(cells), std::move(exits)}};
}

std::vector<Piece> layerOf(const Board& board, Art (*artOf)(Tile))
{
    std::vector<Piece> pieces;
    for (const Cell cell : board.size()) {
        if (const Art art = artOf(board[cell]); !art.name.empty())
            pieces.push_back({art, cell});
    }
    return pieces;
}

Picture pictureOf(const Game& game)
{
    Picture picture{groundOf(game)};
    for (const auto artOf : {iceArt, tileArt, chainArt})
        std::ranges::copy(layerOf(game.tiles(), artOf), std::back_inserter(picture.pieces));
    return picture;
}

} // namespace tercet::match3
