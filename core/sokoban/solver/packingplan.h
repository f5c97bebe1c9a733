#pragma once

#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// An order in which to fill the targets, which may park a box on the way. It is a row of stages, each a set
/// of squares that hold boxes: the first is empty, and the last is the targets. A step to a stage with one
/// more box is a delivery. A plan only guides a search, so a bad one costs time and never a solution.
class PackingPlan {
public:
    /// Each stage has one square more than the one before, or one square changed.
    PackingPlan(const Targets& targets, const std::vector<Squares>& stages);

    /// The last stage whose squares all hold boxes.
    [[nodiscard]] int stageOf(const BitWord* boxes) const
    {
        return stageWithout(boxes, static_cast<int>(m_deliveriesLeft.size()) - 1);
    }
    /// The same, given that `stage` was the stage before a box was lifted.
    [[nodiscard]] int stageWithout(const BitWord* boxes, int stage) const;
    /// The same with one more box on `square`, given that `stage` is the stage of `boxes`.
    [[nodiscard]] int stageWith(const BitWord* boxes, int stage, SquareId square) const;

    /// How well the boxes that are not part of a stage can be matched to the deliveries after it.
    struct Fit {
        /// The boxes that the plan would shut in, or has no use for.
        int outOfPlan = 0;
        /// The deliveries that would let one more box be matched, as bits.
        BitWord wanted = 0;
    };

    [[nodiscard]] Fit fitOf(const BitWord* boxes, int stage) const;
    /// Whether one more box on the square would be in plan.
    [[nodiscard]] bool isWanted(SquareId square, Fit fit) const
    {
        return (m_deliveriesFrom[square] & fit.wanted) != 0;
    }

private:
    [[nodiscard]] const BitWord* squaresOf(int stage) const
    {
        return &m_stages[static_cast<std::size_t>(stage) * m_words];
    }

    int m_words;
    std::vector<BitWord> m_stages;
    /// Only the last 64 deliveries are followed, as the bits of one word with the last as bit 0. These are
    /// the ones still to come after each stage, and the ones that a box on each square could make when their
    /// time comes.
    std::vector<BitWord> m_deliveriesLeft;
    std::vector<BitWord> m_deliveriesFrom;
    /// How many earlier deliveries are still to come after each stage. Any box may make those.
    std::vector<int> m_earlyDeliveriesLeft;
    /// The last stage that has the square, or 0.
    std::vector<int> m_lastStages;
};

} // namespace tercet::sokoban
