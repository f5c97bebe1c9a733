#pragma once

#include "core/game/history.h"

namespace tercet {

enum class MoveSource : std::uint8_t {
    Solver,
    Paste,
    Replay,
    ImportedSave,
    /// A position of a game that was reviewed. By itself it counts only as a hint.
    Review
};

/// Moves that the player did not make in this game. Attempt::adopt is their only way into one.
struct ForeignMoves {
    MoveSource source = MoveSource::Replay;
    /// The whole game, from the start of the level.
    Record record;
    /// How many of its moves are played at once. The rest can be redone.
    int cursor = 0;
    /// The help that their source admits to.
    HelpSet claimedHelp;

    /// Whether they help with the game under way, and so take over its clock and its help. Otherwise they are
    /// another game of the level.
    [[nodiscard]] bool continuesGame() const
    {
        return source == MoveSource::Solver || source == MoveSource::Paste || source == MoveSource::Review;
    }
};

/// The solver's way on from the present position of `history`, none of it played yet.
[[nodiscard]] ForeignMoves solverMoves(const History& history, const Moves& onward);

} // namespace tercet
