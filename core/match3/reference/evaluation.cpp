#include "core/match3/reference/evaluation.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// The cells that the `wanted` nearest items have yet to fall through, and the hits that stand in their way.
Value itemSteps(const Board& board, Score wanted)
{
    // Leaving the board counts as steps too, so that delivering an item beats moving another.
    constexpr Value stepsToLeave = 2;
    // An item that has yet to come in counts as this far above the board.
    constexpr int stepsToComeIn = 6;
    std::vector<Value> distances;
    for (const Cell item : board.cellsWhere([](Tile tile) { return tile.kind == Tile::Kind::Item; })) {
        Value distance = stepsToLeave;
        for (Cell cell = item + Direction::Down; board.contains(cell); ++cell.y)
            distance += board[cell].isHole() ? 0 : 1 + board[cell].hits;
        distances.push_back(distance);
    }
    std::ranges::sort(distances);
    Value total = std::max<Value>(0, wanted - std::ssize(distances)) * (board.size().height + stepsToComeIn);
    for (Score i = 0; i < std::min<Score>(wanted, std::ssize(distances)); ++i)
        total += distances[i];
    return total;
}

Value iceCost(const Board& board, const EvaluationWeights& weights)
{
    Value cost = 0;
    for (const Cell cell : board.size()) {
        if (board[cell].ice == 0)
            continue;
        const auto edges =
            std::ranges::count_if(allDirections, [&](Direction side) { return board[cell + side].isHole(); });
        cost += board[cell].ice * (weights.iceLayer + (weights.iceLayerPerEdge * edges));
    }
    return cost;
}

Value goalCost(const Game& game, const Goal& goal, const EvaluationWeights& weights)
{
    const Score left = game.remaining(goal);
    if (left == 0)
        return 0;
    switch (goal.kind) {
    case Goal::Kind::Score: return left * weights.missingPoint;
    case Goal::Kind::Collect: return left * weights.missingGem;
    case Goal::Kind::Items: return itemSteps(game.tiles(), left) * weights.itemStep;
    case Goal::Kind::Ice: return iceCost(game.tiles(), weights);
    case Goal::Kind::Chains: return left * weights.chain;
    case Goal::Kind::Crates: return left * weights.crateHit;
    case Goal::Kind::Moss: return left * weights.moss;
    }
    return 0;
}

Value specialValue(Tile::Kind kind, const EvaluationWeights& weights)
{
    switch (kind) {
    case Tile::Kind::RowStriped:
    case Tile::Kind::ColumnStriped: return weights.striped;
    case Tile::Kind::Wrapped: return weights.wrapped;
    case Tile::Kind::Flyer: return weights.flyer;
    case Tile::Kind::Rainbow: return weights.rainbow;
    default: return 0;
    }
}

Value progressValue(const Game& game, const EvaluationWeights& weights)
{
    // Without goals, the score counts as it does towards a goal of points.
    const Score score = game.tally().score;
    Value value = game.goals().empty() ? score * weights.missingPoint : score / weights.pointsPerUnit;
    for (const Goal& goal : game.goals())
        value -= goalCost(game, goal, weights);
    for (const Cell cell : game.tiles().size())
        value -= game.tiles()[cell].hits * weights.blockerHit;
    return value;
}

} // namespace

Value evaluate(const Game& game, const EvaluationWeights& weights)
{
    if (game.ending() == Game::Ending::GoalsMet)
        return weights.win + (game.tally().score / weights.pointsPerUnit);
    const Board& board = game.tiles();
    Value specials = 0;
    for (const Cell cell : board.size()) {
        if (!board[cell].isSpecial())
            continue;
        specials += specialValue(board[cell].kind, weights);
        if (board[cell + Direction::Right].isSpecial() || board[cell + Direction::Down].isSpecial())
            specials += weights.specialPair;
    }
    const int horizon = weights.movesToUseSpecials;
    return progressValue(game, weights) +
           (specials * std::min(horizon, game.movesLeft().value_or(horizon)) / horizon);
}

} // namespace tercet::match3
