#pragma once

#include "app/play/modeui.h"
#include "core/sokoban/analysis/deadlocks/deadlock.h"

namespace tercet::sokoban {

/// Knows whether the attempt's position is lost, and the way back to before it was.
class DeadlockWatch {
public:
    explicit DeadlockWatch(Attempt& attempt) : m_attempt(&attempt) {}

    /// Looks again, unless the keeper has only walked.
    void update();
    void forget();
    /// Forgets what it knew if a box has moved since.
    void forgetIfStale();

    [[nodiscard]] std::span<const Cell> boxes() const;
    [[nodiscard]] std::optional<Advice> advice() const;

private:
    Attempt* m_attempt;
    /// The pushes at which it last looked.
    std::optional<Score> m_pushes;
    std::optional<Deadlock> m_deadlock;
    bool m_lostFromTheStart = false;
};

} // namespace tercet::sokoban
