#include "core/sokoban/solver/packingplan.h"

namespace tercet::sokoban {
namespace {

/// Kuhn's augmenting paths, like Matching, but with all deliveries in one word and no memory to set up,
/// because it runs for most moves that a search lists.
struct DeliveryMatching {
    /// For each delivery that is taken, all the deliveries that its box could make.
    std::array<BitWord, 64> choices; // NOLINT(cppcoreguidelines-pro-type-member-init): read only when taken.
    BitWord free = 0;
    BitWord untried = 0;

    /// Matches one more box, which could make the deliveries in `possible`. Returns whether that worked.
    bool take(BitWord possible)
    {
        if (const BitWord open = possible & free; open != 0) {
            free &= ~(open & (0 - open));
            choices[std::countr_zero(open)] = possible;
            return true;
        }
        while ((possible & untried) != 0) {
            const int delivery = std::countr_zero(possible & untried);
            untried &= ~(BitWord{1} << delivery);
            if (take(choices[delivery])) {
                choices[delivery] = possible;
                return true;
            }
        }
        return false;
    }
};

} // namespace

PackingPlan::PackingPlan(const Targets& targets, const std::vector<Squares>& stages)
    : m_words(targets.graph().words()),
      m_stages(stages.size() * m_words),
      m_deliveriesFrom(targets.graph().size()),
      m_lastStages(targets.graph().size())
{
    SearchState state(targets.graph());
    MacroMoveFinder macroMoves(targets.graph());
    for (int stage = 0; stage < std::ssize(stages); ++stage) {
        const auto left = static_cast<int>(stages.back().size() - stages[stage].size());
        for (const SquareId square : stages[stage]) {
            m_lastStages[square] = stage;
            if (!state.isFree(square) || stages[stage].size() == state.boxes().size() || left >= 64)
                continue;
            // A box can make this delivery from wherever it could reach the square past the boxes of the
            // stage before.
            for (const MacroMoveFinder::Destination& place :
                 macroMoves.fromAny(state, opposite(targets.direction()), {&square, 1}))
                m_deliveriesFrom[place.square] |= BitWord{1} << left;
        }
        state.load(stages[stage]);
        state.store(&m_stages[static_cast<std::size_t>(stage) * m_words]);
        m_deliveriesLeft.push_back(left >= 64 ? ~BitWord{0} : (BitWord{1} << left) - 1);
        m_earlyDeliveriesLeft.push_back(std::max(0, left - 64));
    }
}

int PackingPlan::stageWithout(const BitWord* boxes, int stage) const
{
    for (;; --stage) {
        BitWord missing = 0;
        for (int i = 0; i < m_words; ++i)
            missing |= squaresOf(stage)[i] & ~boxes[i];
        if (missing == 0)
            return stage;
    }
}

int PackingPlan::stageWith(const BitWord* boxes, int stage, SquareId square) const
{
    for (int later = m_lastStages[square]; later > stage; --later) {
        int i = 0;
        while (i < m_words &&
               (squaresOf(later)[i] & ~boxes[i] & ~(BitWord{i == square >> 6} << (square & 63))) == 0)
            ++i;
        if (i == m_words)
            return later;
    }
    return stage;
}

PackingPlan::Fit PackingPlan::fitOf(const BitWord* boxes, int stage) const
{
    const BitWord left = m_deliveriesLeft[stage];
    DeliveryMatching deliveries;
    deliveries.free = left;
    int unmatched = 0;
    for (int i = 0; i < m_words; ++i) {
        const BitWord loose = boxes[i] & ~squaresOf(stage)[i];
        forEachBit(&loose, 1, [&](int bit) {
            deliveries.untried = left;
            unmatched += deliveries.take(m_deliveriesFrom[(i * 64) + bit]) ? 0 : 1;
        });
    }
    if (unmatched < m_earlyDeliveriesLeft[stage])
        return {0, ~BitWord{0}};
    Fit fit{unmatched - m_earlyDeliveriesLeft[stage], deliveries.free};
    // A delivery that is taken is wanted too if its box could make a wanted one instead.
    for (BitWord before = 0; before != fit.wanted;) {
        before = fit.wanted;
        const BitWord taken = left & ~before;
        forEachBit(&taken, 1, [&](int delivery) {
            fit.wanted |= BitWord{(deliveries.choices[delivery] & fit.wanted) != 0} << delivery;
        });
    }
    return fit;
}

} // namespace tercet::sokoban
