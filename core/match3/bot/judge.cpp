#include "core/match3/bot/judge.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

using Kind = Tile::Kind;

constexpr Worth plainMove = 1000;

/// Cells that an item has yet to fall through, with the hits that stand in its way.
Worth itemDistance(const Game& game, Score wanted)
{
    const Board& board = game.tiles();
    std::vector<Worth> distances;
    for (const Cell item : board.cellsWhere([](Tile tile) { return tile.kind == Kind::Item; })) {
        Worth distance = 2;
        for (Cell cell = item + Direction::Down; board.contains(cell); ++cell.y)
            distance += board[cell].isHole() ? 0 : 1 + board[cell].hits;
        distances.push_back(distance);
    }
    std::ranges::sort(distances);
    Worth total = std::max<Worth>(0, wanted - std::ssize(distances)) * (board.size().height + 6);
    for (Score i = 0; i < std::min<Score>(wanted, std::ssize(distances)); ++i)
        total += distances[i];
    return total;
}

/// Ice at an edge is the hardest to reach, so a chance at it counts for more.
Worth iceCost(const Board& board)
{
    Worth cost = 0;
    for (const Cell cell : board.size()) {
        if (board[cell].ice == 0)
            continue;
        const auto walls =
            std::ranges::count_if(allDirections, [&](Direction side) { return board[cell + side].isHole(); });
        cost += board[cell].ice * (450 + (250 * walls));
    }
    return cost;
}

Worth costOf(const Game& game, const Goal& goal)
{
    const Score left = game.remaining(goal);
    if (left == 0)
        return 0;
    switch (goal.kind) {
    case Goal::Kind::Score: return left * 2;
    case Goal::Kind::Collect: return left * 300;
    case Goal::Kind::Items: return itemDistance(game, left) * 600;
    case Goal::Kind::Ice: return iceCost(game.tiles());
    case Goal::Kind::Chains: return left * 900;
    case Goal::Kind::Crates: return left * 700;
    case Goal::Kind::Moss: return left * 900;
    }
    return 0;
}

Worth promiseOf(Kind kind)
{
    switch (kind) {
    case Kind::RowStriped:
    case Kind::ColumnStriped: return 900;
    case Kind::Wrapped: return 1000;
    case Kind::Flyer: return 700;
    case Kind::Rainbow: return 2800;
    default: return 0;
    }
}

Worth progressOf(const Game& game)
{
    Worth worth = game.goals().empty() ? game.tally().score * 2 : game.tally().score / 10;
    for (const Goal& goal : game.goals())
        worth -= costOf(game, goal);
    // Blockers stand in the way of every goal.
    for (const Cell cell : game.tiles().size())
        worth -= game.tiles()[cell].hits * Worth{200};
    return worth;
}

} // namespace

Worth worthOf(const Game& game)
{
    if (game.ending() == Game::Ending::GoalsMet)
        return (12 * plainMove) + (game.tally().score / 10);
    const Board& board = game.tiles();
    Worth promise = 0;
    for (const Cell cell : board.size()) {
        if (!board[cell].isSpecial())
            continue;
        promise += promiseOf(board[cell].kind);
        if (board[cell + Direction::Right].isSpecial() || board[cell + Direction::Down].isSpecial())
            promise += plainMove;
    }
    // Specials are of no use once there are no moves to set them off with.
    constexpr int movesToUseThem = 3;
    return progressOf(game) +
           (promise * std::min(movesToUseThem, game.movesLeft().value_or(movesToUseThem)) / movesToUseThem);
}

} // namespace tercet::match3
