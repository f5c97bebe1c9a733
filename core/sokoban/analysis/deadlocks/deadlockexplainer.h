#pragma once

#include "core/sokoban/analysis/deadlocks/deadlock.h"
#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// Finds deadlocks for a person: it tells the kind and the boxes to blame. An answer depends only on the
/// level and the position, and its work is bounded on levels of any size. Searches use DeadlockDetector
/// instead.
class DeadlockExplainer {
public:
    explicit DeadlockExplainer(const Layout& layout);
    DeadlockExplainer(const DeadlockExplainer&) = delete;
    DeadlockExplainer& operator=(const DeadlockExplainer&) = delete;

    /// Never finds one in a position that can be won.
    [[nodiscard]] std::optional<Deadlock> explain(const Position& position) const;

private:
    BoardGraph m_graph;
    /// With the simple dead squares, which a player can see for what they are. A box that is lost only
    /// because the keeper cannot get round it is left to the matching.
    Targets m_goals;
};

} // namespace tercet::sokoban
