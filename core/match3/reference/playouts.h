#pragma once

#include "core/base/budget.h"
#include "core/match3/reference/casualbot.h"

// Playouts: whole games by a bot. Many of the casual bot's measure how hard a level is.
namespace tercet::match3 {

/// What a bot takes to think in a timed game.
inline constexpr std::chrono::milliseconds botThinkingTime{2500};
/// A playout of the casual bot is given up after so many swaps, which bounds its time whatever the level's
/// limit.
inline constexpr int maxPlayoutSwaps = 1000;

/// Plays until the game ends or `maxSwaps` are made, and returns the moves.
Moves playOut(Game& game, Policy policy, Random& random, int maxSwaps);

/// How a playout of the casual bot ended.
struct Playout {
    Seed seed = defaultSeed;
    Status status = Status::Playing;
    int swaps = 0;
    Tally tally;
    /// Whether all goals but those of points and colours were met.
    bool clearedLayers = false;
    Effort effort = 0;
};

/// Consecutive seeds, one for each playout.
struct SeedRange {
    int count = 0;
    std::uint32_t first = 1;
};

/// The casual bot's playouts in the order of their seeds, for any number of threads. If it is cancelled, the
/// rest stay unplayed. A level with huge cascades gets fewer than were asked for, but at least one.
[[nodiscard]] std::vector<Playout> runPlayouts(const std::shared_ptr<const Level>& level, SeedRange seeds,
                                               const Budget& budget);
/// The moves of the playout with that seed.
[[nodiscard]] Moves movesOfPlayout(const std::shared_ptr<const Level>& level, Seed seed);

/// The level with a limit of moves in place of its own limit.
[[nodiscard]] std::shared_ptr<const Level> withMoveLimit(const Level& level, int moves);
/// For each limit from 0 to `maxLimit`, the percentage of the playouts that were won within it.
[[nodiscard]] std::vector<int> winPercents(const std::vector<Playout>& playouts, int maxLimit);
/// Thresholds at percentiles of the winning scores. Empty if too few playouts were won.
[[nodiscard]] std::optional<StarScores> starsFrom(const std::vector<Playout>& playouts);
/// Rounds down to two significant digits.
[[nodiscard]] Score roundedDown(Score score);

} // namespace tercet::match3
