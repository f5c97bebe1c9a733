#pragma once

#include "core/game/tileboard.h"

#include <chrono>

namespace tercet::match3 {

/// A match-3 move, unpacked. A swap packs as `cellMove` does.
struct Action {
    enum class Kind : std::uint8_t {
        Swap,
        Hammer,
        FreeSwap,
        Shuffle,
        MoreMoves,
        /// Time passes in a timed game. It is recorded, but not counted as a move.
        Wait,
        /// Ends an endless game.
        Finish,
    };

    Kind kind = Kind::Swap;
    Cell cell;
    Direction direction = Direction::Left;
    std::chrono::milliseconds time{0};

    [[nodiscard]] bool isBooster() const { return kind >= Kind::Hammer && kind <= Kind::MoreMoves; }
};

inline constexpr std::array boosterKinds{Action::Kind::Hammer, Action::Kind::FreeSwap, Action::Kind::Shuffle,
                                         Action::Kind::MoreMoves};

[[nodiscard]] Move pack(Action action);
[[nodiscard]] Action unpack(Move move);

/// The word of a kind in move text, such as "hammer".
[[nodiscard]] std::string_view wordOf(Action::Kind kind);

/// "3,4r", "hammer@3,4", "free@3,4r", "shuffle", "more", "1500ms" or "finish".
[[nodiscard]] std::optional<Move> readAction(std::string_view word);
[[nodiscard]] std::string writeAction(Move move);

} // namespace tercet::match3
