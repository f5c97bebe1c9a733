#include "core/match3/matches.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

constexpr std::array forward{Direction::Right, Direction::Down};

/// How many gems of `color` follow `cell` in a direction; two are all that a run needs.
int following(const Board& board, Cell cell, Direction direction, Color color)
{
    if (board.valueAt(cell + direction) != Tile::gem(color))
        return 0;
    return board.valueAt(cell + direction + direction) == Tile::gem(color) ? 2 : 1;
}

/// Whether a gem of `color` at `cell` stands in a run, not looking towards `ignored`.
bool inRun(const Board& board, Cell cell, Color color, std::optional<Direction> ignored)
{
    const auto count = [&](Direction direction) {
        return direction == ignored ? 0 : following(board, cell, direction, color);
    };
    return std::ranges::any_of(forward,
                               [&](Direction axis) { return count(axis) + count(opposite(axis)) >= 2; });
}

/// Whether `cell` and its neighbour stand in one run. Runs that only lie side by side stay apart.
bool shareRun(const Board& board, Cell cell, Direction direction)
{
    const Color color = board[cell].color;
    const int ahead = following(board, cell, direction, color);
    return ahead > 0 && ahead + following(board, cell, opposite(direction), color) >= 2;
}

} // namespace

bool completesRun(const Board& board, Cell cell, Color color)
{
    return inRun(board, cell, color, std::nullopt);
}

std::vector<Match> findMatches(const Board& board)
{
    std::vector<Match> matches;
    Grid<bool> seen(board.size());
    for (const Cell first : board.size()) {
        if (seen[first] || !board[first].isGem() || !completesRun(board, first, board[first].color))
            continue;
        Match match{board[first].color, {first}};
        seen[first] = true;
        for (std::size_t i = 0; i < match.cells.size(); ++i) {
            for (const Direction direction : allDirections) {
                const Cell cell = match.cells[i];
                if (shareRun(board, cell, direction) && !std::exchange(seen[cell + direction], true))
                    match.cells.push_back(cell + direction);
            }
        }
        std::sort(match.cells.begin(), match.cells.end());
        matches.push_back(std::move(match));
    }
    return matches;
}

bool swapMatches(const Board& board, Cell cell, Direction direction)
{
    const Tile mine = board.valueAt(cell);
    const Tile other = board.valueAt(cell + direction);
    return mine.isGem() && other.isGem() && mine != other &&
           (inRun(board, cell + direction, mine.color, opposite(direction)) ||
            inRun(board, cell, other.color, direction));
}

Moves legalSwaps(const Board& board)
{
    Moves moves;
    for (const Cell cell : board.size()) {
        for (const Direction direction : forward) {
            if (swapMatches(board, cell, direction))
                moves.push_back(cellMove(cell, direction));
        }
    }
    return moves;
}

bool hasLegalSwap(const Board& board)
{
    for (const Cell cell : board.size()) {
        if (swapMatches(board, cell, Direction::Right) || swapMatches(board, cell, Direction::Down))
            return true;
    }
    return false;
}

} // namespace tercet::match3
