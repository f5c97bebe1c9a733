#include "core/match3/reference/evaluation.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// The hits that keep pieces from falling through a cell.
Value hitsOf(Tile tile)
{
    if (!tile.isBlocker())
        return tile.isChained() ? 1 : 0;
    // Each cell of a geode holds the hits of all of it.
    return tile.is(Piece::Kind::Geode) ? (tile.piece.count + 3) / 4 : tile.piece.count;
}

/// The cells that the `wanted` nearest items have yet to fall through, and the hits that stand in their way.
Value itemSteps(const Board& board, Score wanted)
{
    // Leaving the board counts as steps too, so that delivering an item beats moving another.
    constexpr Value stepsToLeave = 2;
    // An item that has yet to come in counts as this far above the board.
    constexpr int stepsToComeIn = 6;
    // An item whose lane ends at a wall has to be swapped out of it.
    constexpr Value stepsFromDeadEnd = 8;
    const FallGraph& falls = board.terrain().falls;
    std::vector<Value> distances;
    for (Cell cell : board.cellsWith(Piece::Kind::Item)) {
        Value distance = stepsToLeave;
        while (const std::optional<Cell> next = falls.next(cell)) {
            cell = *next;
            distance += 1 + hitsOf(board[cell]);
        }
        distances.push_back(distance + (falls.isExit(cell) ? 0 : stepsFromDeadEnd));
    }
    std::ranges::sort(distances);
    Value longestWay = board.size().height;
    for (const Lane& lane : falls.lanes())
        longestWay = std::max<Value>(longestWay, std::ssize(lane.cells));
    Value total = std::max<Value>(0, wanted - std::ssize(distances)) * (longestWay + stepsToComeIn);
    for (Score i = 0; i < std::min<Score>(wanted, std::ssize(distances)); ++i)
        total += distances[i];
    return total;
}

/// The cost of the `layers` that each cell has yet to lose or to get. Fewer matches reach a cell at an edge.
template <typename Layers>
Value floorCost(const Board& board, Value perLayer, Value perEdge, Layers layers)
{
    Value cost = 0;
    for (const Cell cell : board.size()) {
        if (layers(board[cell].floor) == 0)
            continue;
        const auto edges =
            std::ranges::count_if(allDirections, [&](Direction side) { return board[cell + side].isHole(); });
        cost += layers(board[cell].floor) * (perLayer + (perEdge * edges));
    }
    return cost;
}

Value goalCost(const Game& game, const Goal& goal, const EvaluationWeights& weights)
{
    const Score left = game.remaining(goal);
    if (left == 0)
        return 0;
    const auto piecesCost = [&](Piece::Kind kind, Value each) {
        return (left * each) -
               (std::min<Score>(left, game.tiles().count(kind)) * each * weights.percentForComingIn / 100);
    };
    switch (goal.kind) {
    case Goal::Kind::Score: return left * weights.missingPoint;
    case Goal::Kind::Collect: return left * weights.missingGem;
    case Goal::Kind::Items: return itemSteps(game.tiles(), left) * weights.itemStep;
    case Goal::Kind::Ice:
        return floorCost(game.tiles(), weights.iceLayer, weights.iceLayerPerEdge,
                         [](Floor floor) { return floor.ice; });
    case Goal::Kind::Chains: return left * weights.chain;
    case Goal::Kind::Crates: return left * weights.crateHit;
    case Goal::Kind::Moss: return left * weights.moss;
    case Goal::Kind::Bombs: return piecesCost(Piece::Kind::Bomb, weights.missingBomb);
    case Goal::Kind::Stones: return piecesCost(Piece::Kind::Stone, weights.missingStone);
    case Goal::Kind::Locks: return piecesCost(Piece::Kind::Key, weights.missingKey);
    case Goal::Kind::Geodes: return left * weights.geodeHit;
    case Goal::Kind::Paint:
        return floorCost(game.tiles(), weights.cellToPaint, weights.cellToPaintPerEdge,
                         [](Floor floor) { return floor.exists && !floor.isPainted ? 1 : 0; });
    case Goal::Kind::Gems: return left * weights.gemToClear;
    }
    return 0;
}

Value specialValue(Piece::Kind kind, const EvaluationWeights& weights)
{
    switch (kind) {
    case Piece::Kind::RowStriped:
    case Piece::Kind::ColumnStriped: return weights.striped;
    case Piece::Kind::Wrapped: return weights.wrapped;
    case Piece::Kind::Flyer: return weights.flyer;
    case Piece::Kind::Rainbow: return weights.rainbow;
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
    for (const Cell cell : game.tiles().size()) {
        const Tile tile = game.tiles()[cell];
        if (tile.isPlain())
            continue;
        value -= hitsOf(tile) * weights.blockerHit;
        if (const int fuse = tile.piece.count;
            tile.is(Piece::Kind::Bomb) && fuse <= game.movesLeft().value_or(fuse))
            value -= fuse == 0 ? 4 * weights.bombDanger : weights.bombDanger / fuse;
    }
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
        specials += specialValue(board[cell].piece.kind, weights);
        if (board[cell + Direction::Right].isSpecial() || board[cell + Direction::Down].isSpecial())
            specials += weights.specialPair;
    }
    const int horizon = weights.movesToUseSpecials;
    return progressValue(game, weights) +
           (specials * std::min(horizon, game.movesLeft().value_or(horizon)) / horizon);
}

} // namespace tercet::match3
