#include "app/modes/match3/drawing.h"

#include "app/modes/match3/floorlayers.h"
#include "app/modes/match3/geodeart.h"
#include "app/modes/match3/terrainart.h"

#include <QCoreApplication>

#include <algorithm>

namespace tercet::match3 {
namespace {

int boosterIndex(Action::Kind kind)
{
    return static_cast<int>(std::ranges::find(boosterKinds, kind) - boosterKinds.begin());
}

} // namespace

Art cellArt(const Board& board, Cell cell, Tile tile)
{
    return tile.is(Piece::Kind::Geode) ? geodeArt(geodeAt(board, cell), cell, tile.piece.count)
                                       : tileArt(tile);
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

bool wantsItems(const Game& game)
{
    return std::ranges::count(game.goals(), Goal::Kind::Items, &Goal::kind) > 0;
}

Ground groundOf(const Board& board)
{
    GroundLayer frame{Grid<Patch>(board.size()), 0.07};
    GroundLayer cells{Grid<Patch>(board.size())};
    GroundLayer belts{Grid<Patch>(board.size())};

    for (const Cell cell : board.size()) {
        if (board[cell].isHole())
            continue;
        const Corners corners = outerCorners(cell, [&](Cell other) { return !board[other].isHole(); });
        frame.patches[cell] = {{"frame"}, corners};
        cells.patches[cell] = {{(cell.x + cell.y) % 2 == 0 ? "cell-even" : "cell-odd"}, corners};
        belts.patches[cell] = {beltArt(board.terrain(), cell), corners};
    }
    return {board.size(), {std::move(frame), std::move(cells), std::move(belts)}};
}

std::vector<PlacedArt> piecesOf(const Board& board)
{
    std::vector<PlacedArt> pieces;
    for (const Cell cell : board.size()) {
        if (const Art art = cellArt(board, cell, board[cell]); !art.name.empty())
            pieces.push_back({art, cell});
    }
    return pieces;
}

Picture pictureOf(const Board& board, bool hasItems)
{
    std::vector<std::pair<qreal, std::vector<PlacedArt>>> layers{
        {heights::pieces, piecesOf(board)},
        {heights::rails, railsOf(board)},
        {heights::arrows, beltArrowsOf(board)},
        {heights::fixtures, fixturesOf(board, hasItems)}};
    for (const FloorLayer& layer : floorLayers()) {
        std::vector<PlacedArt>& pieces = layers.emplace_back(layer.height, 0).second;
        for (const Cell cell : board.size()) {
            if (const PlacedArt piece = layer.at(board, cell); !piece.art.name.empty())
                pieces.push_back(piece);
        }
    }
    std::ranges::sort(layers, {}, [](const auto& layer) { return layer.first; });
    Picture picture{groundOf(board)};
    for (const auto& [height, pieces] : layers)
        picture.pieces.insert(picture.pieces.end(), pieces.begin(), pieces.end());
    return picture;
}

Picture pictureOf(const Game& game)
{
    return pictureOf(game.tiles(), wantsItems(game));
}

} // namespace tercet::match3
