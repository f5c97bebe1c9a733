#include "core/match3/elements/dispensers.h"

#include "core/match3/elements/elements.h"

#include <algorithm>

// A dispenser sits where gems come in. When it is loaded, the next piece that comes in there is its load.
namespace tercet::match3 {
namespace {

constexpr std::string_view loadSymbols = "ik-|wf*bo";
constexpr std::array<Piece::Kind, loadSymbols.size()> loadKinds{
    Piece::Kind::Item,          Piece::Kind::Key,     Piece::Kind::RowStriped,
    Piece::Kind::ColumnStriped, Piece::Kind::Wrapped, Piece::Kind::Flyer,
    Piece::Kind::Rainbow,       Piece::Kind::Bomb,    Piece::Kind::Stone};

bool readDispenser(char symbol, Tile& tile, Fixtures& fixtures)
{
    fixtures.load = loadKinds[loadSymbols.find(symbol)];
    return !tile.isHole();
}

char writeDispenser(Tile /*tile*/, const Fixtures& fixtures)
{
    const auto index =
        static_cast<std::size_t>(std::ranges::find(loadKinds, fixtures.load) - loadKinds.begin());
    return index < loadSymbols.size() ? loadSymbols[index] : '.';
}

void readDispenserKeys(Fields& fields, Terrain& terrain)
{
    DispenserRules& rules = terrain.dispensing;
    rules.reload = fields.number("reload", 1, DispenserRules::maxReload).value_or(rules.reload);
    rules.crowd = fields.number("crowd", 1, DispenserRules::maxCrowd).value_or(rules.crowd);
    rules.fuse = fields.number("fuse", DispenserRules::minFuse, DispenserRules::maxFuse).value_or(rules.fuse);
}

std::string writeDispenserKeys(const Terrain& terrain)
{
    const auto [reload, crowd, fuse] = terrain.dispensing;
    return "reload " + std::to_string(reload) + " crowd " + std::to_string(crowd) + " fuse " +
           std::to_string(fuse);
}

Result<void> connectDispensers(Board& board, Terrain& terrain)
{
    terrain.dispensers.clear();
    for (const Cell cell : board.size()) {
        if (terrain.at(cell).hasDispenser())
            terrain.dispensers.push_back(cell);
    }
    return {};
}

Result<void> checkDispensers(const Setup& setup)
{
    const Terrain& terrain = setup.layout.terrain();
    for (const Cell cell : terrain.dispensers) {
        if (!terrain.falls.isSource(cell))
            return failAt(makeError(terrain.refills ? ErrorCode::DispenserIsFed : ErrorCode::NotInPuzzle),
                          cell, "dispensers");
    }
    return {};
}

void reloadDispensers(const Turn& turn)
{
    Board& board = turn.state.board;
    for (const Cell cell : board.terrain().dispensers) {
        if (const Tile before = board[cell]; before.floor.reload > 0) {
            --board[cell].floor.reload;
            turn.events.ticks.push_back({cell, before, board[cell]});
        }
    }
}

Piece loadOf(Piece::Kind kind, Color color, const DispenserRules& rules)
{
    switch (kind) {
    case Piece::Kind::Item:
    case Piece::Kind::Rainbow: return {kind};
    case Piece::Kind::Stone: return {kind, noColor, 1};
    case Piece::Kind::Bomb: return {kind, color, static_cast<std::uint8_t>(rules.fuse)};
    default: return {kind, color};
    }
}

} // namespace

void dispense(Board& board, Cell source, Score itemsWanted, Spawn& spawn, Fall& fall)
{
    if (board[source].floor.reload > 0)
        return;
    const DispenserRules& rules = board.terrain().dispensing;
    const Piece::Kind load = board.terrain().at(source).load;
    Score wanted = rules.crowd;
    if (load == Piece::Kind::Item)
        wanted = std::min(wanted, itemsWanted);
    if (load == Piece::Kind::Key)
        wanted = std::min(wanted, remaining({Goal::Kind::Locks}, board, {}));
    if (board.count(load) >= wanted)
        return;
    board[spawn.cell].piece = spawn.piece = loadOf(load, spawn.piece.color, rules);
    board[source].floor.reload = static_cast<std::uint8_t>(rules.reload);
    fall.dispensed.push_back(source);
}

Element dispensersElement()
{
    return {.name = "dispensers",
            .rulesVersion = mechanicsRulesVersion,
            .isAt = [](const Board& board, Cell cell) { return board.terrain().at(cell).hasDispenser(); },
            .layer = Layer{"dispensers", loadSymbols, readDispenser, writeDispenser},
            .readKeys = readDispenserKeys,
            .writeKeys = writeDispenserKeys,
            .connect = connectDispensers,
            .check = checkDispensers,
            .afterSwap = reloadDispensers,
            .overlook =
                [](Tile&, Fixtures& fixtures) {
                    if (fixtures.hasDispenser())
                        fixtures.load = Piece::Kind::Gem;
                }};
}

} // namespace tercet::match3
