#include "app/modes/match3/swapoutcome.h"

#include <algorithm>

namespace tercet::match3 {

std::optional<SwapOutcome> SwapOutcome::of(const Game& game, Move move)
{
    const Action action = unpack(move);
    if (action.kind != Action::Kind::Swap)
        return std::nullopt;
    Result<Events> events = game.determinized(defaultSeed, Game::Lookahead::FirstWave).act(action);
    if (!events)
        return std::nullopt;
    const Shift drag{action.cell, action.cell + action.direction};
    Board swapped = game.tiles();
    swapped.swap(drag.from, drag.to);
    return SwapOutcome(std::move(swapped), std::move(events->waves.front()), drag);
}

std::optional<SwapOutcome> SwapOutcome::first(const Game& game,
                                              const std::function<bool(const SwapOutcome&)>& test)
{
    for (const Move move : game.setup().isPuzzle() ? Moves{} : game.legalMoves()) {
        if (std::optional<SwapOutcome> swap = of(game, move); swap && test(*swap))
            return swap;
    }
    return std::nullopt;
}

SwapOutcome::SwapOutcome(Board swapped, Wave wave, Shift drag)
    : m_board(std::move(swapped)),
      m_wave(std::move(wave)),
      m_drag(drag)
{
    // The piece to drag is the one that completes the larger match, or else the rainbow.
    const auto weight = [this](Cell cell) {
        const auto match = std::ranges::find_if(
            m_wave.matches, [cell](const Match& each) { return std::ranges::count(each.cells, cell) > 0; });
        return std::pair(match == m_wave.matches.end() ? 0 : match->cells.size(),
                         m_board[cell].is(Piece::Kind::Rainbow));
    };
    if (weight(drag.from) > weight(drag.to))
        m_drag = {drag.to, drag.from};
}

bool SwapOutcome::isMatched(Cell cell) const
{
    return std::ranges::any_of(
        m_wave.matches, [cell](const Match& match) { return std::ranges::count(match.cells, cell) > 0; });
}

std::vector<Cell> SwapOutcome::cells() const
{
    // Where a flyer lands depends on a draw, which the lesson does not know.
    const bool hasFlight = std::ranges::count(m_wave.blasts, Blast::Shape::Flight, &Blast::shape) > 0;
    std::vector<Cell> cells{m_drag.from, m_drag.to};
    for (const CellChange& change : m_wave.changes) {
        if (!hasFlight || isMatched(change.cell))
            cells.push_back(change.cell);
    }
    return cells;
}

bool SwapOutcome::isPlainMatch() const
{
    return m_wave.blasts.empty() && !made([](Tile) { return true; });
}

bool SwapOutcome::swapsTwoSpecials() const
{
    return m_board[m_drag.from].isSpecial() && m_board[m_drag.to].isSpecial();
}

std::optional<Tile> SwapOutcome::made(bool (*condition)(Tile)) const
{
    for (const CellChange& change : m_wave.changes) {
        if (change.before.isEmpty() && change.after.isSpecial() && condition(change.after))
            return change.after;
    }
    return std::nullopt;
}

std::optional<Tile> SwapOutcome::fired(bool (*condition)(Tile)) const
{
    for (const Cell cell : cells()) {
        const Tile tile = m_board[cell];
        const bool isSwappedRainbow = cell == m_drag.to && tile.is(Piece::Kind::Rainbow);
        if (tile.isSpecial() && tile.isLoose() && condition(tile) && !swapsTwoSpecials() &&
            (isMatched(cell) || isSwappedRainbow))
            return tile;
    }
    return std::nullopt;
}

std::optional<Cell> SwapOutcome::workedOn(bool (*condition)(const CellChange&)) const
{
    const std::vector<Cell> certain = cells();
    const FallGraph& falls = m_board.terrain().falls;
    for (const CellChange& change : m_wave.changes) {
        if (std::ranges::count(certain, change.cell) == 0)
            continue;
        if (condition(change))
            return change.cell;
        for (std::optional<Cell> behind = change.cell; behind && change.after.isEmpty();
             behind = falls.previous(*behind)) {
            if (m_board[*behind].is(Piece::Kind::Item) &&
                condition({*behind, m_board[*behind], Tile::of({})}))
                return behind;
        }
    }
    return std::nullopt;
}

} // namespace tercet::match3
