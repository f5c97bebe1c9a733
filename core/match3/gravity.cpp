#include "core/match3/gravity.h"

namespace tercet::match3 {
namespace {

void moveTile(Board& board, Cell from, Cell to, Fall& fall)
{
    board.put(to, board[from]);
    board.put(from, Tile::empty());
    fall.shifts.push_back({from, to});
}

/// Returns whether an empty cell is left under a blocker.
bool fallInColumn(Board& board, int x, const RefillSource& source, Fall& fall)
{
    bool shaded = false;
    Cell lowestEmpty{x, -1};
    for (Cell cell{x, board.size().height - 1}; cell.y >= 0; --cell.y) {
        const Tile tile = board[cell];
        if (lowestEmpty.y < 0) {
            lowestEmpty.y = tile.isEmpty() ? cell.y : -1;
        } else if (tile.isLoose()) {
            moveTile(board, cell, lowestEmpty, fall);
            do {
                --lowestEmpty.y;
            } while (board[lowestEmpty].isHole());
        } else if (tile.hits > 0) {
            shaded = true;
            lowestEmpty.y = -1;
        }
    }
    for (Cell cell = lowestEmpty; cell.y >= 0; --cell.y) {
        if (board[cell].isEmpty()) {
            fall.spawns.push_back({cell, Tile::gem(source.distribution->draw(*source.random))});
            board.put(cell, fall.spawns.back().tile);
        }
    }
    return shaded;
}

void slideDiagonally(Board& board, Fall& fall)
{
    // A column that has given a tile takes none in this round: its own tiles fall first.
    std::uint64_t givingColumns = 0;
    for (int y = board.size().height - 1; y > 0; --y) {
        for (int x = 0; x < board.size().width; ++x) {
            for (const int side : {x - 1, x + 1}) {
                if (board[{x, y}].isEmpty() && ((givingColumns >> x) & 1U) == 0 &&
                    board[{side, y - 1}].isLoose()) {
                    moveTile(board, {side, y - 1}, {x, y}, fall);
                    givingColumns |= std::uint64_t{1} << side;
                }
            }
        }
    }
}

void bringItem(Board& board, const RefillSource& source, Fall& fall)
{
    if (source.itemsWanted <= 0 || fall.spawns.empty() ||
        !board.cellsWhere([](Tile tile) { return tile.kind == Tile::Kind::Item; }).empty())
        return;
    Spawn& spawn = fall.spawns[source.random->below(static_cast<int>(fall.spawns.size()))];
    spawn.tile = {Tile::Kind::Item};
    board.put(spawn.cell, spawn.tile);
}

void deliverItems(Board& board, RefillSource& source, Fall& fall)
{
    for (int x = 0; x < board.size().width; ++x) {
        if (const std::optional<Cell> exit = board.exitOf(x); exit && board[*exit].kind == Tile::Kind::Item) {
            board.put(*exit, Tile::empty());
            fall.delivered.push_back(*exit);
            --source.itemsWanted;
        }
    }
}

} // namespace

std::vector<Fall> settle(Board& board, RefillSource source)
{
    std::vector<Fall> falls;
    // One new item is enough for a wave: in a column of one cell, they would never stop coming.
    for (bool first = true;; first = false) {
        Fall straight;
        straight.shifts.reserve(32);
        straight.spawns.reserve(16);
        bool shaded = false;
        for (int x = 0; x < board.size().width; ++x)
            shaded = fallInColumn(board, x, source, straight) || shaded;
        if (first)
            bringItem(board, source, straight);
        deliverItems(board, source, straight);

        const bool anyDelivered = !straight.delivered.empty();
        if (anyDelivered || !straight.shifts.empty() || !straight.spawns.empty())
            falls.push_back(std::move(straight));
        if (anyDelivered)
            continue;
        Fall diagonal;
        if (shaded)
            slideDiagonally(board, diagonal);
        if (diagonal.shifts.empty())
            return falls;
        falls.push_back(std::move(diagonal));
    }
}

} // namespace tercet::match3
