#pragma once

#include "core/game/record.h"

namespace tercet {

/// Moves from elsewhere, as far as they can be played on a level.
struct FittedMoves {
    /// From the start of the level up to the first win or the first illegal move.
    Record record;
    /// How many of its moves were there before. It is 0 if the new ones start the game.
    int kept = 0;
    /// The position that the text marks as current; the end if it marks none.
    int cursor = 0;
    /// How the moves were turned.
    Symmetry symmetry;
    bool wins = false;
    /// Why the next move was refused, or why the text is not moves. It counts the moves of the text.
    std::optional<Error> error;
    /// Set if moves after the win were cut.
    std::optional<Error> warning;
    /// The moves that were played otherwise than written, such as a walk that turned out to push.
    int misread = 0;

    [[nodiscard]] int added() const { return static_cast<int>(record.moves.size()) - kept; }
    /// A win is best. Next come moves that are all legal, and then the legal first part that has most moves
    /// as they were written. Of two that are alike so far, the one with fewer misread moves is better.
    [[nodiscard]] bool fitsBetterThan(const FittedMoves& other) const;
};

/// Finds how moves that come without a board, or with one that was turned, are meant.
class MoveFitter {
public:
    /// `soFar` is a legal game, which the moves may continue. `view` is how the player sees its board.
    explicit MoveFitter(Record soFar, Symmetry view = {});

    /// Tries the moves in each orientation that the level has twins in, from the present position and from
    /// the start. Where several fit alike it prefers them as written, and then as the player sees the board.
    /// A win is rather taken from the start, and any other game goes on from the present position.
    [[nodiscard]] FittedMoves fit(const StoredGame& stored, Allowance& effort) const;
    /// The same, but the moves are not turned.
    [[nodiscard]] FittedMoves fitAsWritten(const StoredGame& stored, Allowance& effort) const;

private:
    [[nodiscard]] FittedMoves bestOf(const StoredGame& stored, const std::vector<Symmetry>& symmetries,
                                     Allowance& effort) const;

    Record m_soFar;
    /// In the order of preference.
    std::vector<Symmetry> m_symmetries{Symmetry{}};
    /// After the moves so far. Null if there are none, or the game is over.
    std::unique_ptr<Game> m_present;
};

} // namespace tercet
