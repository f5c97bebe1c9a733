#include "core/match3/generator/boardlayer.h"

#include "core/match3/boardtext.h"
#include "core/match3/generator/patterns.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

using Kind = Piece::Kind;

/// The cells from `firstRow` down that hold nothing but a plain gem.
Grid<bool> freeCells(const Board& board, int firstRow)
{
    Grid<bool> free(board.size());
    for (const Cell cell : board.size())
        free[cell] = cell.y >= firstRow && board[cell].isPlain() && board[cell].floor.ice == 0;
    return free;
}

/// Returns how many it placed: one in the middle, or pairs at the top of their columns.
int placeItems(Board& board, int amount, Random& random)
{
    const Size size = board.size();
    std::vector<int> columns;
    if (size.width % 2 == 1 && amount % 20 < 10)
        columns.push_back(size.width / 2);
    for (int side = 1 + random.below(2);
         side < size.width / 2 && (columns.empty() || std::ssize(columns) < amount / 7); side += 2)
        columns.insert(columns.end(), {side, size.width - 1 - side});
    for (const int x : columns) {
        Cell cell{x, amount < 8 ? 2 : 0};
        while (board[cell].isHole())
            ++cell.y;
        board[cell].piece = {Kind::Item};
    }
    return static_cast<int>(columns.size());
}

/// Returns the layer's goal.
Json::Object placeLayer(BoardLayer layer, Board& board, int amount, Random& random)
{
    if (layer == BoardLayer::Items)
        return {{"items", placeItems(board, amount, random)}};

    // In the order of BoardLayer: the goal, the cells for each 6 of `amount` (fewer where a cell is more
    // work), and the most cells that leave room to play.
    constexpr std::array goals{"ice", "ice", "crates", "crates", "chains", "moss"};
    constexpr std::array sixthsOfAmount{6, 5, 5, 4, 4, 3};
    constexpr std::array maxCells{48, 40, 20, 18, 14, 14};
    const auto index = static_cast<int>(layer);
    const bool isIce = layer == BoardLayer::Ice || layer == BoardLayer::ThickIce;
    // Blockers and chains stay out of the top rows, where they would keep new gems out.
    const auto cells = drawMotif(freeCells(board, isIce ? 1 : 3),
                                 std::min(amount * sixthsOfAmount[index] / 6, maxCells[index]),
                                 layer == BoardLayer::Chains, random);
    for (const auto& [ring, cell] : cells) {
        const bool inner = ring <= cells[cells.size() / 3].first;
        Tile& tile = board[cell];
        if (isIce)
            tile.floor.ice = layer == BoardLayer::ThickIce && inner ? 2 : 1;
        else if (layer == BoardLayer::Chains)
            tile.overlay = Overlay::Chain;
        else
            tile.piece = {layer == BoardLayer::Moss ? Kind::Moss : Kind::Crate, noColor, 1};
        if (layer == BoardLayer::StrongCrates && inner)
            tile.piece.count = ring == cells.front().first && amount > 16 ? 3 : 2;
    }
    return {{"clear", goals[index]}};
}

} // namespace

Draft drawBoard(const std::vector<BoardLayer>& layers, int amount, Random& random)
{
    const Grid<bool> outline = drawOutline(random);
    Board board(outline.size());
    for (const Cell cell : outline.size())
        board[cell] = outline[cell] ? Tile::of({Kind::Gem}) : Tile{};
    Json::List goals;
    for (const BoardLayer layer : layers)
        goals.emplace_back(
            placeLayer(layer, board, amount * 2 / (1 + static_cast<int>(layers.size())), random));

    Draft draft{.rows = tileRows(board)};
    for (auto& [key, rows] : usedLayers(board))
        draft.fields.emplace_back(key, std::move(rows));
    draft.fields.emplace_back("goals", std::move(goals));
    return draft;
}

} // namespace tercet::match3
