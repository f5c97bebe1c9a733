#pragma once

#include "core/match3/game.h"

#include <functional>

namespace tercet::match3 {

/// What a swap does for certain: its first wave, without the refills. Lessons choose their moves by it.
class SwapOutcome {
public:
    /// Empty unless `move` is a legal swap.
    [[nodiscard]] static std::optional<SwapOutcome> of(const Game& game, Move move);
    /// The first swap in reading order that passes the test. It is an example, and need not be a good move,
    /// so there is none in a puzzle, which it could lose.
    [[nodiscard]] static std::optional<SwapOutcome>
    first(const Game& game, const std::function<bool(const SwapOutcome&)>& test);

    /// The piece that the swap is about, and where it goes.
    [[nodiscard]] Shift drag() const { return m_drag; }
    [[nodiscard]] Tile dragged() const { return m_board[m_drag.to]; }
    /// The two swapped cells, the matches, and what those hit.
    [[nodiscard]] std::vector<Cell> cells() const;

    /// A match that neither makes a special nor sets one off.
    [[nodiscard]] bool isPlainMatch() const;
    [[nodiscard]] bool swapsTwoSpecials() const;
    /// The special that a match leaves, or that the swap itself sets off, if it meets the condition.
    [[nodiscard]] std::optional<Tile> made(bool (*condition)(Tile)) const;
    [[nodiscard]] std::optional<Tile> fired(bool (*condition)(Tile)) const;
    /// The cell of a change that meets the condition. An item that moves on counts as a change to an empty
    /// cell.
    [[nodiscard]] std::optional<Cell> workedOn(bool (*condition)(const CellChange&)) const;

private:
    SwapOutcome(Board swapped, Wave wave, Shift drag);

    [[nodiscard]] bool isMatched(Cell cell) const;

    /// With the two pieces swapped, and nothing cleared.
    Board m_board;
    Wave m_wave;
    Shift m_drag;
};

} // namespace tercet::match3
