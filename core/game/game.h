#pragma once

#include "core/base/allowance.h"
#include "core/base/error.h"
#include "core/base/grid.h"
#include "core/base/json.h"
#include "core/game/counters.h"

#include <cstdint>
#include <memory>
#include <optional>

namespace tercet {

/// One move, packed by its mode. Only that mode looks inside, and files hold its text instead.
enum class Move : std::uint32_t {};
using Moves = std::vector<Move>;

enum class Status : std::uint8_t { Playing, Won, Lost };

[[nodiscard]] constexpr std::string_view nameOf(Status status)
{
    return std::array{"playing", "won", "lost"}[static_cast<int>(status)];
}

/// The whole state of a game, its random generator included.
class Game {
public:
    virtual ~Game() = default;

    /// Resolves the move whole, and returns it as it is recorded. An illegal move changes nothing.
    virtual Result<Move> play(Move move) = 0;

    [[nodiscard]] virtual Status status() const = 0;
    [[nodiscard]] virtual Counters counters() const = 0;
    /// What starting the game and playing its moves has taken. The default suits a small board.
    [[nodiscard]] virtual Effort effort() const { return Effort{1000} * (1 + counters().moves); }
    /// Whether it is played against the clock. Such a game has no undo.
    [[nodiscard]] virtual bool isTimed() const { return false; }
    [[nodiscard]] virtual Rows board() const = 0;
    /// What else the mode can tell a program about this position. It may take a search to know.
    [[nodiscard]] virtual Json::Object details() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Game> clone() const = 0;
};

} // namespace tercet
