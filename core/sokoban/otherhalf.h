#pragma once

#include "core/game/record.h"
#include "core/sokoban/game.h"

namespace tercet::sokoban {

/// A level's reverse game as its forward game sees it, or the other way round. Two games meet where their
/// boxes stand alike, each after a push or pull, and one keeper can walk to the other. The moves of this
/// half, taken back one by one, then win the game that has met it.
class OtherHalf {
public:
    struct Meeting {
        /// The moves that win the game from there.
        Moves onward;
        /// Whether it is where this half stands now, rather than a position that it has passed through.
        bool isAtItsEnd = false;
    };

    /// The record's moves must be legal.
    explicit OtherHalf(const Record& played);

    [[nodiscard]] const Position& position() const { return m_position; }
    /// `game` is of the same level, in the other variant.
    [[nodiscard]] std::optional<Meeting> meetingWith(const Game& game) const;

private:
    /// The position after a push or pull.
    struct Stop {
        std::uint64_t boxHash = 0;
        /// The moves up to it.
        int cursor = 0;
        Cell keeper;
    };

    [[nodiscard]] Moves wayBackFrom(const Stop& stop, Game game) const;

    Moves m_moves;
    /// By hash, and then in the order of play.
    std::vector<Stop> m_stops;
    int m_lastStop = 0;
    Position m_position;
};

} // namespace tercet::sokoban
