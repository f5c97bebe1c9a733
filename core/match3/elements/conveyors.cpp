#include "core/match3/elements/conveyors.h"

#include "core/match3/elements/elements.h"

// After each swap a conveyor moves its pieces by one cell. The last of an open belt comes back at its first.
namespace tercet::match3 {
namespace {

bool readConveyor(char symbol, Tile& tile, Fixtures& fixtures)
{
    fixtures.conveyor = allDirections[arrowSymbols.find(symbol)];
    return !tile.isHole() && !tile.is(Piece::Kind::Geode);
}

char writeConveyor(Tile /*tile*/, const Fixtures& fixtures)
{
    return fixtures.conveyor ? arrowSymbols[indexOf(*fixtures.conveyor)] : '.';
}

/// Empty off a belt and at its end.
std::optional<Cell> nextOnBelt(const Terrain& terrain, Cell cell)
{
    const std::optional<Direction> direction = terrain.at(cell).conveyor;
    return direction && terrain.at(cell + *direction).conveyor ? std::optional(cell + *direction)
                                                               : std::nullopt;
}

/// The cells that a belt leads into.
Result<Grid<bool>> checkBeltSteps(const Terrain& terrain)
{
    Grid<bool> isFed(terrain.fixtures.size());
    for (const Cell cell : isFed.size()) {
        const std::optional<Cell> next = nextOnBelt(terrain, cell);
        if (!next)
            continue;
        if (nextOnBelt(terrain, *next) == cell)
            return failAt(makeError(ErrorCode::BeltsHeadOn), cell, "conveyors");
        if (terrain.hasWall(cell, terrain.at(cell).conveyor.value_or(Direction::Left)))
            return failAt(makeError(ErrorCode::BeltCrossesWall), cell, "conveyors");
        if (std::exchange(isFed[*next], true))
            return failAt(makeError(ErrorCode::BeltsMerge), *next, "conveyors");
    }
    return isFed;
}

Result<void> connectBelts(Board& board, Terrain& terrain)
{
    terrain.belts.clear();
    const Result<Grid<bool>> isFed = checkBeltSteps(terrain);
    if (!isFed)
        return fail(isFed.error());
    // Open belts begin where none leads in. What is left after them are loops.
    Grid<bool> seen(board.size());
    for (const bool isLoop : {false, true}) {
        for (const Cell first : board.size()) {
            if (!terrain.at(first).conveyor || seen[first] || (*isFed)[first] != isLoop)
                continue;
            Belt& belt = terrain.belts.emplace_back();
            for (std::optional<Cell> cell = first; cell && !std::exchange(seen[*cell], true);
                 cell = nextOnBelt(terrain, *cell))
                belt.push_back(*cell);
            if (belt.size() == 1)
                return failAt(makeError(ErrorCode::BeltTooShort), first, "conveyors");
        }
    }
    return {};
}

} // namespace

std::vector<Shift> advanceBelts(Board& board)
{
    std::vector<Shift> shifts;
    for (const Belt& belt : board.terrain().belts) {
        for (std::size_t i = 0; i < belt.size(); ++i) {
            if (!board[belt[i]].isEmpty())
                shifts.push_back({belt[i], belt[(i + 1) % belt.size()]});
        }
        for (std::size_t i = belt.size() - 1; i > 0; --i)
            board.swap(belt[i], belt[i - 1]);
    }
    return shifts;
}

Element conveyorsElement()
{
    return {
        .name = "conveyors",
        .rulesVersion = mechanicsRulesVersion,
        .isAt = [](const Board& board, Cell cell) { return board.terrain().at(cell).conveyor.has_value(); },
        .layer = Layer{"conveyors", arrowSymbols, readConveyor, writeConveyor},
        .connect = connectBelts,
        .overlook = [](Tile&, Fixtures& fixtures) { fixtures.conveyor.reset(); }};
}

} // namespace tercet::match3
