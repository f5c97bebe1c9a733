#pragma once

#include "core/sokoban/solver/featurequeue.h"
#include "core/sokoban/solver/guide/movelister.h"
#include "core/sokoban/solver/novelty.h"
#include "core/sokoban/solver/search.h"
#include "core/sokoban/solver/searchconfig.h"

namespace tercet::sokoban {

/// Feature-space search (FESS) over macro moves, which the guide weighs. The open list holds moves, and a
/// move becomes a position only when its turn comes.
class GuidedSearch final : public Search {
public:
    /// There is a root for each of `keepers`, all with the boxes on the starts of `course`. `opposite` is the
    /// course of the other direction. Searches with different seeds have different noise; 0 is none.
    GuidedSearch(Course& course, Course& opposite, const SearchConfig& config, std::uint32_t seed,
                 const Squares& keepers, Meter& meter);

    StepResult step() override;
    [[nodiscard]] int bestNode() const override { return m_bestNode; }
    [[nodiscard]] const SearchTree& tree() const override { return m_tree; }
    [[nodiscard]] std::int64_t bytes() const override;

private:
    /// A move and what it adds to the weight of its line, in one word that sorts by the weight.
    class PendingMove {
    public:
        PendingMove() = default;
        PendingMove(int weight, MacroMove move)
            : m_bits((field(std::min(weight, 0xffff)) << 48U) | (field(move.from) << 32U) |
                     (field(move.to) << 16U) | (field(move.side) << 1U) | field(move.isSinglePush ? 1 : 0))
        {
        }

        [[nodiscard]] int weight() const { return at(48); }
        [[nodiscard]] MacroMove move() const { return {at(32), at(16), at(0) >> 1, (m_bits & 1U) != 0}; }

        friend bool operator<(PendingMove a, PendingMove b) { return a.m_bits < b.m_bits; }

    private:
        static std::uint64_t field(int value) { return static_cast<std::uint64_t>(value); }
        [[nodiscard]] int at(unsigned shift) const { return static_cast<int>((m_bits >> shift) & 0xffffU); }

        std::uint64_t m_bits = 0;
    };

    struct Node {
        int cell = 0;
        /// Of the line from the root.
        int weight = 0;
        /// For being worse than its cell. It holds back this node's moves, but is not handed down the line.
        int penalty = 0;
        /// The range of `m_pending` with its next moves, best first, and whether it has more than those.
        int next = 0;
        int end = 0;
        /// The deadlock sets that it is known not to contain.
        int setsKnown = 0;
        bool hasMore = false;
        /// Every move that it has tried was a deadlock.
        bool hasOnlyLost = true;
        RecentMoves recent;
    };

    // These are about the position in `m_state`.
    [[nodiscard]] int keeperBit() const { return m_course->grid().bitOf(m_state.keeper()); }
    int addNode(int parent, MacroMove move, int weight);
    void listMoves(int node);
    [[nodiscard]] FeatureCell features() const;
    /// Keeps the best of the listed moves that the node has not tried yet.
    void keepBestMoves(Node& node, int maxMoves);
    [[nodiscard]] bool couldWait(SquareId pulled);
    /// Makes the move, and adds the position unless it is pruned. Empty if the move is lost.
    [[nodiscard]] std::optional<StepResult> tryMove(int parent, PendingMove pending);

    /// Queues the node under the weight of its next move, if it has one.
    void enqueue(int node);

    Course* m_course;
    Course* m_opposite;
    SearchConfig m_config;
    std::uint64_t m_seed;
    Meter* m_meter;
    std::optional<PackingPlan> m_plan;
    MoveLister m_lister;
    Assignment m_assignment;
    SearchTree m_tree;
    Arena<Node> m_nodes;
    /// The options of node n are in row n + 1. Row 0 is empty, and stands for the parent of a root.
    Arena<BitWord> m_options;
    Arena<std::int16_t> m_assignments;
    Novelty m_novelty;
    Arena<PendingMove> m_pending;
    FeatureQueue m_queue;
    PlaneState m_state;
    std::vector<BitWord> m_targetPlane;
    std::vector<BitWord> m_scratchPlane;
    std::vector<PendingMove> m_sorted;
    /// The node with the best features, and among those the lowest bound.
    int m_bestNode = 0;
    std::pair<FeatureCell, int> m_bestStanding;
};

} // namespace tercet::sokoban
