#pragma once

#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// A lower bound on the pushes that are left: the cheapest assignment of boxes to targets of their own, as if
/// no box were in another's way. It uses the Hungarian method. On a level without a distance table, each box
/// is counted to its nearest target instead.
class Assignment {
public:
    explicit Assignment(const Targets& targets);

    /// The bound, or at least `Targets::unreachable` if the boxes cannot all have a target.
    int solve(std::span<const SquareId> boxes);
    /// What a call of `solve` is booked as, in positions.
    [[nodiscard]] int work() const
    {
        const auto pairs =
            static_cast<int>(m_targets->hasDistanceTable() ? m_owners.size() * m_owners.size() : 0);
        return 1 + (pairs / pairsPerPosition);
    }
    /// A lower bound on what `solve` would give after one of its last boxes has moved. It reuses the prices
    /// of the targets, which stay feasible, and so takes linear time.
    [[nodiscard]] int boundAfter(SquareId from, SquareId to) const
    {
        return m_total + priceOf(to) - priceOf(from);
    }

    // The rest needs a distance table.
    /// What `solve` gave, or would give after the last `move`.
    [[nodiscard]] int total() const { return m_total; }
    /// The box that has the target with this index.
    [[nodiscard]] SquareId boxOf(int target) const { return m_owners[target]; }
    /// Moves one box, and mends the assignment. That is much quicker than solving it again.
    void move(SquareId from, SquareId to);
    /// For going on from a position later: `storedSize()` numbers.
    [[nodiscard]] int storedSize() const { return 2 * static_cast<int>(m_owners.size()); }
    void store(std::int16_t* to) const;
    void load(const std::int16_t* from);

    /// What a box on the square adds to the bound, at the present prices of the targets.
    [[nodiscard]] int priceOf(SquareId square) const;

private:
    /// So many pairs of a box and a target take about as long as one position of a search.
    static constexpr int pairsPerPosition = 96;

    void augment(SquareId box);
    void addUp();

    const Targets* m_targets;
    int m_total = 0;
    /// For each target: its dual variable, and the square of its box or -1.
    std::vector<int> m_targetPrices;
    std::vector<int> m_owners;
    /// For each target in `augment`: the length of the shortest path to it, and the target before it there.
    std::vector<int> m_slack;
    std::vector<int> m_previous;
    /// The targets, with those that `augment` has settled in front.
    std::vector<int> m_order;
};

} // namespace tercet::sokoban
