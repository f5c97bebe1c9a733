#pragma once

#include "core/game/game.h"
#include "core/match3/gamestate.h"

#include <atomic>
#include <deque>
#include <mutex>

namespace tercet::match3 {

/// Where the latest costly moves on one level led. One move can run through thousands of waves on a large
/// board, and undoing, seeking, scoring and saving each play it again. Any thread may use it.
class MoveCache {
public:
    /// A move that takes less is played again. A lower number saves more of that, and fills the cache sooner.
    static constexpr Effort minEffort = 2'000'000;

    /// Turns `state` into the one after the move, if that is known, and returns whether it was.
    bool advance(GameState& state, Move move) const;
    void add(GameState before, Move move, GameState after);

private:
    struct Entry {
        GameState before;
        Move move;
        GameState after;
    };

    /// Spares the levels without costly moves the lock.
    std::atomic<bool> m_isEmpty = true;
    mutable std::mutex m_mutex;
    /// The oldest first.
    std::deque<Entry> m_entries;
};

} // namespace tercet::match3
