#include "core/match3/gravity.h"

#include "core/match3/deal.h"

namespace tercet::match3 {

std::vector<Shift> fall(Board& board)
{
    std::vector<Shift> shifts;
    for (int x = 0; x < board.size().width; ++x) {
        Cell lowest{x, board.size().height - 1};
        for (Cell cell = lowest; cell.y >= 0; --cell.y) {
            if (!board[cell].isGem())
                continue;
            while (board[lowest].isHole())
                --lowest.y;
            if (cell != lowest) {
                board[lowest] = std::exchange(board[cell], Tile::empty());
                shifts.push_back({cell, lowest});
            }
            --lowest.y;
        }
    }
    return shifts;
}

std::vector<Spawn> refill(Board& board, int colors, Refill how, Random& random)
{
    std::vector<Spawn> spawns;
    for (int x = 0; x < board.size().width; ++x) {
        for (Cell cell{x, board.size().height - 1}; cell.y >= 0; --cell.y) {
            if (board[cell] != Tile::empty())
                continue;
            const std::optional<Color> quiet =
                how == Refill::WithoutMatches ? drawQuietColor(board, cell, colors, random) : std::nullopt;
            board[cell] = Tile::gem(quiet ? *quiet : colorAt(random.below(colors)));
            spawns.push_back({cell, board[cell]});
        }
    }
    return spawns;
}

} // namespace tercet::match3
