#pragma once

#include "core/base/budget.h"
#include "core/sokoban/optimiser/optimiserproblem.h"

namespace tercet::sokoban {

/// The placements of the boxes that differ little from one that a solution passes through: a few boxes stand
/// on nearby squares instead. It keeps one bit for each hash, so it lets a few other placements through as
/// well, which only widens a search.
class Vicinity {
public:
    /// For each radius, one box may stand on any of that many live squares nearest to its own. The largest is
    /// first. Without any, the vicinity is the placements of the solutions themselves.
    using Radii = std::span<const int>;

    /// The memory to set aside for each placement, which also has to hold the search.
    static constexpr int bytesPerPlacement = 32;

    Vicinity(const OptimiserProblem& problem, std::span<const Trail> solutions, Radii radii, Meter& meter);

    /// The radii that are worth trying, about from the smallest vicinity to the largest. A larger one finds
    /// deeper changes, and takes much longer. Ratings depend on this list.
    [[nodiscard]] static std::vector<std::vector<int>> usualRadii();

    /// About how many placements it would have.
    [[nodiscard]] static std::int64_t sizeFor(const OptimiserProblem& problem,
                                              std::span<const Trail> solutions, Radii radii);

    [[nodiscard]] bool has(std::uint64_t boxHash) const { return hasBit(m_bits.data(), bitOf(boxHash)); }
    [[nodiscard]] std::int64_t bytes() const { return std::ssize(m_bits) * std::int64_t{sizeof(BitWord)}; }

private:
    [[nodiscard]] int bitOf(std::uint64_t hash) const
    {
        return static_cast<int>((hash >> 24U) & ((64 * m_bits.size()) - 1));
    }
    [[nodiscard]] const Squares& nearestTo(SquareId square);
    /// Adds the placement with the hash, and all in which boxes from `firstBox` on are moved within `radii`.
    void addAround(SearchState& state, std::uint64_t hash, Radii radii, std::size_t firstBox);

    const Targets* m_goals;
    Meter* m_meter;
    int m_largestRadius;
    std::vector<BitWord> m_bits;
    std::vector<Squares> m_nearest;
    SquareSet m_scratch;
};

} // namespace tercet::sokoban
