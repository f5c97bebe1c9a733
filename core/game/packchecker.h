#pragma once

#include "core/game/record.h"

namespace tercet {

/// Checks the levels of one file and replays its stored games, within one limit of effort for them all. A few
/// bytes can stand for millions of moves or for a huge cascade, so the size of a file does not bound that.
class PackChecker {
public:
    explicit PackChecker(Effort limit = limits::checkingEffort * millionSteps) : m_effort(limit) {}

    /// Once this holds, the caller stops and says `refusal()`.
    [[nodiscard]] bool isSpent() const { return m_effort.isSpent(); }
    [[nodiscard]] Error refusal() const;
    /// Books what the caller does with a level or a game.
    void spend(Effort effort) { m_effort.take(effort); }

    [[nodiscard]] Result<LevelPtr> level(const Pack& pack, int index)
    {
        return checkLevel(pack, index, m_effort);
    }
    /// Null if the limit is reached before the game's end. The result is valid until the next call, and
    /// `stored` must last as long.
    [[nodiscard]] const ImportedGame* game(const LevelPtr& level, const StoredGame& stored,
                                           AfterWin afterWin = AfterWin::Cut);
    /// Whether the last game was a faultless one and the same as the one before, and so was not played again.
    [[nodiscard]] bool wasRepeat() const { return m_wasRepeat; }

private:
    Allowance m_effort;
    const StoredGame* m_stored = nullptr;
    std::optional<ImportedGame> m_game;
    bool m_wasRepeat = false;
};

} // namespace tercet
