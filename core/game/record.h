#pragma once

#include "core/game/help.h"
#include "core/game/level.h"

namespace tercet {

/// A game: a level, a seed and a list of moves. Everything else is derived from it.
struct Record {
    LevelPtr level;
    Variant variant = Variant::plain;
    Seed seed = defaultSeed;
    Moves moves;

    [[nodiscard]] std::string moveText() const;
    /// Equal for the same game, whatever the level is called.
    [[nodiscard]] std::string fingerprint() const;
};

/// What a shared game says about itself. None of it can be checked.
struct Claims {
    std::string player;
    /// ISO 8601.
    std::string date;
    HelpSet help;
    /// Tells players of the same name apart. Older files have none.
    std::string playerId;

    friend bool operator==(const Claims&, const Claims&) = default;
};

/// A record after the rules have seen it.
struct Replayed {
    /// The legal moves, as they are recorded.
    Record record;
    /// The state after them.
    std::unique_ptr<Game> game;
    /// Why the next move was refused, if one was.
    std::optional<Error> error;

    [[nodiscard]] bool wins() const { return !error && game->status() == Status::Won; }
};

/// Once the game has taken more than `maxEffort`, its next move is refused with TooMuchEffort.
[[nodiscard]] Replayed replay(Record record, Effort maxEffort = anyEffort);

/// The game that a finished record counts as: a win in reverse becomes a solution.
[[nodiscard]] Record asScored(const Record& record);

/// A game from a file after the rules have seen it.
struct ImportedGame {
    Replayed replayed;
    /// The position that the file marks as current; the end if it marks none.
    int cursor = 0;
    /// Set if moves after the first win were cut.
    std::optional<Error> warning;
};

enum class AfterWin : std::uint8_t { Cut, Refuse };

/// Reads and replays a stored game. Text that is not moves is an error at the start position.
[[nodiscard]] ImportedGame importGame(const LevelPtr& level, const StoredGame& stored,
                                      AfterWin afterWin = AfterWin::Cut, Effort maxEffort = anyEffort);

} // namespace tercet
