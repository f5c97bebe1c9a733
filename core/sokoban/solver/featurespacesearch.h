#pragma once

#include "core/sokoban/analysis/deadlocks/deadlockdetector.h"
#include "core/sokoban/solver/searchtree.h"
#include "core/sokoban/solver/strategy.h"

#include <memory>

namespace tercet::sokoban {

/// One search in one direction, run a step at a time so that several can take turns. It follows feature-space
/// search (FESS): the open list holds moves, and a move becomes a position only when its turn comes. With a
/// strategy that has a single cell it is plain best-first search.
class FeatureSpaceSearch {
public:
    /// There is a root for each of `keepers`, all with the same boxes. The direction is that of `deadlocks`.
    FeatureSpaceSearch(DeadlockDetector& deadlocks, std::unique_ptr<Strategy> strategy, const Squares& boxes,
                       const Squares& keepers, Meter& meter);

    struct StepResult {
        enum class Kind : std::uint8_t {
            /// The move led to a known position or a deadlock.
            Pruned,
            NewPosition,
            /// A forward move left every box on a goal.
            Solved,
            /// No move is left. Once the meter is spent this proves nothing, because moves may have been left
            /// out.
            Exhausted,
        };

        Kind kind = Kind::Pruned;
        int node = SearchTree::none;
        /// Of a new position.
        std::uint64_t hash = 0;
    };

    /// Tries one move.
    StepResult step();

    [[nodiscard]] const SearchTree& tree() const { return m_tree; }
    [[nodiscard]] std::int64_t bytes() const;

private:
    struct PendingMove {
        /// The weight of the line with this move, above the bits of the move's score.
        std::uint64_t key = 0;
        std::uint16_t from = 0;
        std::uint16_t to = 0;
        std::uint8_t side = 0;
        bool isSinglePush = false;

        friend auto operator<=>(const PendingMove&, const PendingMove&) = default;
    };

    struct Node {
        int cell = 0;
        /// Of the line from the root.
        int weight = 0;
        /// The range of `m_pending` with its next moves, best first, and whether it has more than those.
        int next = 0;
        int end = 0;
        bool hasMore = false;
    };

    // These three are about the position in `m_state`.
    int addNode(int parent, MacroMove move, int weight);
    /// Fills `m_moves`.
    FeatureCell expand(int node);
    [[nodiscard]] bool isNovel(int node, int cell);

    /// Keeps the best of `m_moves` that the node has not tried yet.
    void keepBestMoves(Node& node, int maxMoves);
    /// Queues the node under the key of its next move, if it has one.
    void enqueue(int node);

    DeadlockDetector* m_deadlocks;
    std::unique_ptr<Strategy> m_strategy;
    Meter* m_meter;
    SearchTree m_tree;
    Arena<Node> m_nodes;
    /// The strategy's bits for node n are in row n + 1. Row 0 is empty, and stands for the parent of a root.
    Arena<BitWord> m_features;
    /// For each cell, all the novelty bits that its nodes have had.
    Arena<BitWord> m_seenFeatures;
    Arena<PendingMove> m_pending;
    FeatureQueue m_queue;
    SearchState m_state;
    std::vector<RankedMove> m_moves;
    std::vector<PendingMove> m_sorted;
};

} // namespace tercet::sokoban
