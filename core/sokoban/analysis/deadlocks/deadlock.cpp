#include "core/sokoban/analysis/deadlocks/deadlock.h"

#include "core/sokoban/analysis/deadlocks/deadlockexplainer.h"

namespace tercet::sokoban {

std::optional<Deadlock> findDeadlock(const Layout& layout, const Position& position)
{
    return DeadlockExplainer(layout).explain(position);
}

} // namespace tercet::sokoban
