#include "core/match3/goals.h"

#include <algorithm>

namespace tercet::match3 {

Score remaining(const Goal& goal, const Board& board, const Tally& tally)
{
    const auto sum = [&](auto count) {
        Score total = 0;
        for (const Cell cell : board.size())
            total += count(board[cell]);
        return total;
    };
    switch (goal.kind) {
    case Goal::Kind::Score: return std::max<Score>(0, goal.amount - tally.score);
    case Goal::Kind::Collect: return std::max<Score>(0, goal.amount - tally.collected[indexOf(goal.color)]);
    case Goal::Kind::Items: return std::max<Score>(0, goal.amount - tally.delivered);
    case Goal::Kind::Ice: return sum([](Tile tile) { return tile.ice; });
    case Goal::Kind::Chains: return sum([](Tile tile) { return tile.isChained() ? 1 : 0; });
    case Goal::Kind::Crates:
        return sum([](Tile tile) { return tile.kind == Tile::Kind::Crate ? tile.hits : 0; });
    case Goal::Kind::Moss: return sum([](Tile tile) { return tile.kind == Tile::Kind::Moss ? 1 : 0; });
    }
    return 0;
}

} // namespace tercet::match3
