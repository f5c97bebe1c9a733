#include "core/match3/elements/elements.h"

// A portal is a step of the FallGraph: what falls out of its entrance appears in its exit.
namespace tercet::match3 {
namespace {

/// The entrances, and then their exits.
constexpr std::string_view portalSymbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

bool readPortal(char symbol, Tile& tile, Fixtures& fixtures)
{
    fixtures.portal = symbol;
    return !tile.isHole();
}

char writePortal(Tile /*tile*/, const Fixtures& fixtures)
{
    return fixtures.portal == 0 ? '.' : fixtures.portal;
}

Result<void> connectPortals(Board& board, Terrain& terrain)
{
    terrain.portals.clear();
    std::array<std::optional<Cell>, portalSymbols.size()> ends;
    for (const Cell cell : board.size()) {
        const char letter = terrain.at(cell).portal;
        if (letter != 0 && std::exchange(ends[portalSymbols.find(letter)], cell))
            return failAt(makeError(ErrorCode::RepeatedPortal, std::string(1, letter)), cell, "portals");
    }
    constexpr std::size_t pairs = portalSymbols.size() / 2;
    for (std::size_t end = 0; end < ends.size(); ++end) {
        const std::size_t other = (end + pairs) % ends.size();
        const std::optional<Cell> here = ends[end];
        const std::optional<Cell> there = ends[other];
        if (here && !there)
            return failAt(makeError(ErrorCode::UnpairedPortal, portalSymbols.substr(end, 1),
                                    portalSymbols.substr(other, 1)),
                          *here, "portals");
        if (here && there && end < pairs)
            terrain.portals.push_back({*here, *there});
    }
    return {};
}

} // namespace

Element portalsElement()
{
    return {.name = "portals",
            .rulesVersion = mechanicsRulesVersion,
            .isAt = [](const Board& board, Cell cell) { return board.terrain().at(cell).portal != 0; },
            .layer = Layer{"portals", portalSymbols, readPortal, writePortal},
            .connect = connectPortals,
            .overlook = [](Tile&, Fixtures& fixtures) { fixtures.portal = 0; }};
}

} // namespace tercet::match3
