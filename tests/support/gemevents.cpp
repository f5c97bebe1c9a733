#include "tests/support/gemevents.h"

namespace tercet::test {

using namespace match3;

namespace {

/// All at once. A cell that nothing comes to is left empty.
bool exchange(Board& board, const std::vector<Shift>& shifts)
{
    const Board before = board;
    for (const Shift shift : shifts)
        board[shift.from] = {.floor = board[shift.from].floor};
    bool fits = true;
    for (const Shift shift : shifts) {
        fits = fits && board[shift.to].isEmpty();
        board[shift.to] = {before[shift.from].piece, before[shift.from].overlay, board[shift.to].floor};
    }
    return fits;
}

bool applyChanges(Board& board, const std::vector<CellChange>& changes)
{
    return std::ranges::all_of(changes, [&](const CellChange& change) {
        return std::exchange(board[change.cell], change.after) == change.before;
    });
}

/// Whether a piece can fall from one cell to the other through empty ones, and through no wall.
bool isOpenWay(const Board& board, Shift way)
{
    const Terrain& terrain = board.terrain();
    for (Cell cell = way.from; cell != way.to;) {
        const std::optional<Cell> next = terrain.falls.next(cell);
        if (!next || !board[*next].isEmpty() ||
            (!terrain.at(cell).isPortalEntrance() && terrain.hasWall(cell, terrain.at(cell).gravity)))
            return false;
        cell = *next;
    }
    return true;
}

bool isDiagonalDown(const Board& board, Shift step)
{
    const Cell aside = step.to - (step.from + board.terrain().at(step.from).gravity);
    const Cell way = step.to - step.from;
    return std::abs(way.x) == 1 && std::abs(way.y) == 1 && std::abs(aside.x) + std::abs(aside.y) == 1;
}

bool applyFall(Board& board, const Fall& fall)
{
    const FallGraph& falls = board.terrain().falls;
    bool fits = true;
    for (const Shift shift : fall.shifts) {
        fits = fits && board[shift.from].isLoose() && board[shift.to].isEmpty() &&
               (isOpenWay(board, shift) || (fall.isSlide && isDiagonalDown(board, shift)));
        board.swap(shift.from, shift.to);
    }
    for (const Spawn& spawn : fall.spawns) {
        const Cell source = falls.lanes()[falls.laneOf(spawn.cell)].cells.back();
        fits = fits && falls.isSource(source) && board[source].isEmpty() &&
               isOpenWay(board, {source, spawn.cell});
        board[spawn.cell].piece = spawn.piece;
    }
    for (const Cell cell : fall.dispensed) {
        const auto reload = static_cast<std::uint8_t>(board.terrain().dispensing.reload);
        fits = fits && std::exchange(board[cell].floor.reload, reload) == 0;
    }
    for (const Cell cell : fall.delivered)
        fits = fits && falls.isExit(cell) && std::exchange(board[cell].piece, {}).kind == Piece::Kind::Item;
    return fits;
}

bool applyWaves(Board& board, const std::vector<Wave>& waves)
{
    return std::ranges::all_of(waves, [&](const Wave& wave) {
        return applyChanges(board, wave.changes) &&
               std::ranges::all_of(wave.falls, [&](const Fall& fall) { return applyFall(board, fall); });
    });
}

} // namespace

bool applyEvents(Board& board, const Events& events)
{
    return exchange(board, events.exchanged) && applyWaves(board, events.waves) &&
           exchange(board, events.conveyed) && applyWaves(board, events.conveyorWaves) &&
           (!events.spread || applyChanges(board, {events.spread->change})) &&
           applyChanges(board, events.ticks) && exchange(board, events.reshuffled) &&
           applyWaves(board, events.finale);
}

bool hasReadyMatch(const Board& board, bool squares)
{
    for (const Cell cell : board.size()) {
        const auto same = [&](int x, int y) {
            return board[cell].piece.color != noColor &&
                   board.valueAt(cell + Cell{x, y}).piece.color == board[cell].piece.color;
        };
        if ((same(1, 0) && same(2, 0)) || (same(0, 1) && same(0, 2)) ||
            (squares && same(1, 0) && same(0, 1) && same(1, 1)))
            return true;
    }
    return false;
}

Moves swapsByTrying(const match3::Game& game)
{
    Moves moves;
    for (const Cell cell : game.tiles().size()) {
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            Board board = game.tiles();
            if (!board[cell].isLoose() || !board[cell + direction].isLoose() ||
                board.terrain().hasWall(cell, direction))
                continue;
            board.swap(cell, cell + direction);
            if (hasReadyMatch(board, game.setup().specials.flyer) ||
                firesOnSwap(board[cell], board[cell + direction]))
                moves.push_back(cellMove(cell, direction));
        }
    }
    return moves;
}

} // namespace tercet::test
