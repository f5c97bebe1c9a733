#include "core/match3/settle.h"

#include "core/base/limits.h"
#include "core/match3/elements/dispensers.h"

#include <algorithm>
#include <bitset>

namespace tercet::match3 {
namespace {

void movePiece(Board& board, Shift shift, Fall& fall)
{
    board[shift.to].piece = std::exchange(board[shift.from].piece, {});
    fall.shifts.push_back(shift);
}

/// Returns whether an empty cell is left.
bool fallInLane(Board& board, const Lane& lane, const RefillSource& source, Fall& fall)
{
    const auto isVacant = [&](Cell cell) { return board[cell].is(Piece::Kind::None); };
    const auto end = lane.cells.end();
    bool isShaded = false;
    // All cells from `vacant` up to `cell` are empty.
    auto vacant = std::ranges::find_if(lane.cells, isVacant);
    for (auto cell = vacant; cell != end;) {
        if (board[*cell].isHeld()) {
            isShaded = true;
            cell = vacant = std::find_if(cell, end, isVacant);
            continue;
        }
        if (!isVacant(*cell))
            movePiece(board, {*cell, *vacant++}, fall);
        ++cell;
    }
    if (vacant == end || !lane.hasSource)
        return isShaded || vacant != end;

    const std::size_t first = fall.spawns.size();
    for (; vacant != end; ++vacant) {
        fall.spawns.push_back({*vacant, Piece::gem(source.distribution->draw(*source.random))});
        board[*vacant].piece = fall.spawns.back().piece;
    }
    if (board.terrain().at(lane.cells.back()).hasDispenser())
        dispense(board, lane.cells.back(), source.itemsWanted, fall.spawns[first], fall);
    return isShaded;
}

void slide(Board& board, Fall& fall)
{
    const FallGraph& falls = board.terrain().falls;
    // A lane that has given a piece takes none in this round: its own pieces fall first.
    std::bitset<std::size_t{limits::match3Side} * limits::match3Side> hasGiven;
    RowMasks arrived;
    for (const Shift step : falls.slides()) {
        if (!board[step.to].isEmpty() || !board[step.from].isLoose() || hasGiven[falls.laneOf(step.to)] ||
            ((arrived[step.from.y] >> step.from.x) & 1U) != 0)
            continue;
        movePiece(board, step, fall);
        hasGiven[falls.laneOf(step.from)] = true;
        arrived[step.to.y] |= RowMask{1} << step.to.x;
    }
}

void bringItem(Board& board, const RefillSource& source, Fall& fall)
{
    // A piece that a dispenser has just given must not be lost to the item, which can wait for the next wave.
    if (source.itemsWanted <= 0 || fall.spawns.empty() || !fall.dispensed.empty() ||
        board.terrain().dispenses(Piece::Kind::Item) || board.count(Piece::Kind::Item) > 0)
        return;
    Spawn& spawn = fall.spawns[source.random->below(static_cast<int>(fall.spawns.size()))];
    board[spawn.cell].piece = spawn.piece = {Piece::Kind::Item};
}

void deliverItems(Board& board, RefillSource& source, Fall& fall)
{
    for (const Lane& lane : board.terrain().falls.lanes()) {
        if (const Cell end = lane.cells.front(); lane.hasExit && board[end].is(Piece::Kind::Item)) {
            board[end].piece = {};
            fall.delivered.push_back(end);
            --source.itemsWanted;
        }
    }
}

} // namespace

std::vector<Fall> settle(Board& board, RefillSource source)
{
    std::vector<Fall> falls;
    // One new item is enough for a wave: in a lane of one cell, they would never stop coming.
    for (bool first = true;; first = false) {
        Fall straight;
        straight.shifts.reserve(32);
        straight.spawns.reserve(16);
        bool isShaded = false;
        for (const Lane& lane : board.terrain().falls.lanes())
            isShaded = fallInLane(board, lane, source, straight) || isShaded;
        if (first)
            bringItem(board, source, straight);
        deliverItems(board, source, straight);

        const bool anyDelivered = !straight.delivered.empty();
        if (anyDelivered || !straight.shifts.empty() || !straight.spawns.empty())
            falls.push_back(std::move(straight));
        if (anyDelivered)
            continue;
        Fall sideways{.isSlide = true};
        if (isShaded)
            slide(board, sideways);
        if (sideways.shifts.empty())
            return falls;
        falls.push_back(std::move(sideways));
    }
}

} // namespace tercet::match3
