#pragma once

#include "core/sokoban/analysis/assignment.h"
#include "core/sokoban/analysis/deadlocks/deadlockdetector.h"
#include "core/sokoban/solver/search.h"

namespace tercet::sokoban {

/// Greedy best-first search by single pushes: the position with the lowest bound on the pushes left goes
/// first. It needs no tables, so it serves the levels that are too large for a GuidedSearch.
class GreedySearch final : public Search {
public:
    /// There is a root for each of `keepers`, all with the same boxes.
    GreedySearch(const Targets& targets, const Squares& boxes, const Squares& keepers, Meter& meter);

    StepResult step() override;
    [[nodiscard]] int bestNode() const override { return m_open.empty() ? 0 : m_open.front().node; }
    [[nodiscard]] const SearchTree& tree() const override { return m_tree; }
    [[nodiscard]] std::int64_t bytes() const override;

private:
    /// A push that has not been made.
    struct Waiting {
        int bound = 0;
        std::uint16_t from = 0;
        std::uint8_t side = 0;
        int node = 0;

        friend auto operator<=>(const Waiting&, const Waiting&) = default;
    };

    /// Adds the position in `m_state`.
    int addNode(int parent, MacroMove move);
    /// Queues the best push of the position in `m_state` that comes after `tried`. Only one push of each node
    /// waits, because a large level has thousands.
    void enqueue(int node, const Waiting& tried);

    const Targets* m_targets;
    Meter* m_meter;
    DeadlockDetector m_deadlocks;
    Assignment m_assignment;
    SearchTree m_tree;
    SearchState m_state;
    std::vector<BitWord> m_boxSet;
    /// A heap, with the lowest first.
    std::vector<Waiting> m_open;
};

} // namespace tercet::sokoban
