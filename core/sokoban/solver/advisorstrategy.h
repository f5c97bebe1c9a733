#pragma once

#include "core/sokoban/analysis/deadlocks/deadlockdetector.h"
#include "core/sokoban/solver/blockedpassages.h"
#include "core/sokoban/solver/hotspots.h"
#include "core/sokoban/solver/packingplan.h"
#include "core/sokoban/solver/strategy.h"

namespace tercet::sokoban {

/// How an AdvisorStrategy weighs its moves. Different settings fail on different levels, so the portfolio
/// mixes them.
struct WeightConfig {
    /// What makes a position novel in its cell, and so takes the weight off its line.
    enum class Novelty : std::uint8_t {
        None,
        /// A square to which a box can be moved.
        Destinations,
        /// That, a square that the keeper can reach, or a square from which a box can be moved.
        Anything,
    };

    Novelty novelty = Novelty::None;
    /// The pairs of boxes in each other's way are a feature, and have an advisor.
    bool countsConflicts = false;
    /// Single pushes weigh as little as the best macro move of their box.
    bool prefersSinglePushes = false;
    /// Each position gets the slow test for dead clusters.
    bool testsClusters = false;
    /// The seed of a small random term in the scores, which breaks near ties differently. 0 is none.
    std::uint32_t noise = 0;
};

/// The strategy of feature-space search. Its moves are macro moves, and all have some weight, except that
/// each of a few advisors picks one move that improves its own feature, and that move weighs nothing.
class AdvisorStrategy final : public Strategy {
public:
    /// Without a plan, every box on a target counts as packed.
    AdvisorStrategy(DeadlockDetector& deadlocks, const Hotspots& hotspots, std::optional<PackingPlan> plan,
                    WeightConfig weights, Meter& meter);

    FeatureCell expand(SearchState& state, const BitWord* parentFeatures, BitWord* features,
                       std::vector<RankedMove>& moves) override;
    /// Three sets of squares: the keeper's reach, the boxes that can move, and their destinations.
    [[nodiscard]] int featureWords() const override { return 3 * m_words; }
    [[nodiscard]] int noveltyWords() const override
    {
        return std::array{0, 1, 3}[static_cast<int>(m_weights.novelty)] * m_words;
    }

private:
    struct Features {
        /// The boxes that the rest of the plan cannot use.
        int outOfPlan = 0;
        /// The stage of the plan that is reached or, without a plan, the boxes on targets.
        int packed = 0;
        /// The regions into which the boxes cut the floor.
        int regions = 0;
        /// See BlockedPassages and Hotspots.
        int passages = 0;
        int conflicts = 0;
        /// The squares in the keeper's reach.
        int area = 0;
        /// How many pushes farther from the targets the move has left its box.
        int detour = 0;
    };

    /// Where the second and third set of squares begin among a position's feature bits.
    [[nodiscard]] std::ptrdiff_t movableOffset() const { return m_words; }
    [[nodiscard]] std::ptrdiff_t destinationsOffset() const { return std::ptrdiff_t{2} * m_words; }

    [[nodiscard]] Features featuresOf(const SearchState& state);
    [[nodiscard]] std::uint64_t scoreOf(const Features& features, MacroMove move) const;
    void addMoves(SearchState& state, SquareId box, std::vector<RankedMove>& moves);
    /// Sets the weights of one box's moves, which run from `first` to the end.
    void weigh(std::vector<RankedMove>& moves, std::size_t first, const BitWord* parentFeatures) const;
    void consultAdvisors(const SearchState& state, std::vector<RankedMove>& moves);
    /// Takes the weight off the move whose features `rate` puts highest above 0, and that is no deadlock.
    template <typename Rate>
    void advise(const SearchState& state, std::vector<RankedMove>& moves, Rate rate);
    [[nodiscard]] bool leadsToDeadlock(const SearchState& state, MacroMove move);

    DeadlockDetector* m_deadlocks;
    const Targets* m_targets;
    const Hotspots* m_hotspots;
    std::optional<PackingPlan> m_plan;
    WeightConfig m_weights;
    Meter* m_meter;
    int m_words;
    MacroMoveFinder m_macroMoves;
    BlockedPassages m_passages;
    SquareSet m_scratch;
    SearchState m_trial;
    /// The boxes and the features of the position that is being expanded.
    std::vector<BitWord> m_boxes;
    Features m_now;
    /// The features after each of its moves.
    std::vector<Features> m_after;
};

} // namespace tercet::sokoban
