#pragma once

#include "core/sokoban/analysis/targets.h"
#include "core/sokoban/solver/planes/plane.h"

namespace tercet::sokoban {

/// Boxes and the keeper's reach, as planes. It may have only some of a position's boxes.
template <int Words>
struct Pattern {
    Plane<Words> boxes;
    Plane<Words> reach;
};

/// What follows from the rules in one direction of search, worked out for all boxes at once. Each test has
/// the meaning of its namesake in analysis/deadlocks, which goes square by square and so suits any size of
/// board.
template <int Words>
class PlaneRules {
public:
    using Set = Plane<Words>;
    using Position = Pattern<Words>;

    PlaneRules(const BitGrid& grid, const Targets& targets)
        : m_geometry(grid.stride()),
          m_isForward(targets.direction() == SearchDirection::Forward),
          m_boxCount(static_cast<int>(targets.squares().size()))
    {
        for (SquareId square = 0; square < targets.graph().size(); ++square) {
            setBit(m_floor.words.data(), grid.bitOf(square));
            if (targets.isLive(square))
                setBit(m_live.words.data(), grid.bitOf(square));
            if (targets.contains(square))
                setBit(m_targets.words.data(), grid.bitOf(square));
        }
    }

    [[nodiscard]] const PlaneGeometry<Words>& geometry() const { return m_geometry; }
    [[nodiscard]] const Set& floor() const { return m_floor; }
    [[nodiscard]] const Set& targets() const { return m_targets; }
    [[nodiscard]] const Set& live() const { return m_live; }
    TERCET_FLAT [[nodiscard]] Set corrals(const Position& position) const
    {
        return m_floor - position.boxes - position.reach;
    }

    /// What a push from the side adds to the bit of its box.
    [[nodiscard]] int stepOf(Side side) const
    {
        return m_geometry.offsetOf(m_isForward ? oppositeSide(side) : side);
    }

    /// The squares from which a push from that side ends on one of `destinations`, with the keeper on squares
    /// of `walkable`. A pull's destination is the keeper's first square, so it must be in both.
    TERCET_FLAT [[nodiscard]] Set pushable(Side side, const Set& destinations, const Set& walkable) const
    {
        if (m_isForward)
            return m_geometry.withNeighbor(side, walkable) &
                   m_geometry.withNeighbor(oppositeSide(side), destinations);
        return m_geometry.withNeighbor(side,
                                       destinations & walkable & m_geometry.withNeighbor(side, walkable));
    }
    TERCET_FLAT [[nodiscard]] Set pushable(const Set& destinations, const Set& walkable) const
    {
        return pushable(0, destinations, walkable) | pushable(1, destinations, walkable) |
               pushable(2, destinations, walkable) | pushable(3, destinations, walkable);
    }

    /// The position with only the `kept` boxes.
    [[nodiscard]] Position keeping(const Position& position, const Set& kept) const
    {
        return {kept, m_geometry.flood(position.reach, m_floor - kept)};
    }

    /// See FreezeDetector.
    TERCET_FLAT [[nodiscard]] Set frozen(Set boxes) const
    {
        while (boxes.any()) {
            const Set movable = boxes & pushable(m_live - boxes, m_floor - boxes);
            if (!movable.any())
                break;
            boxes = boxes - movable;
        }
        return boxes;
    }

    /// See CorralBoundary. Returns false if what is left is clearly no deadlock.
    bool keepCorralBoundary(Position& position) const
    {
        for (Set shutOff = corrals(position); shutOff.any(); shutOff = corrals(position)) {
            const Set kept = m_geometry.flood(m_geometry.beside(shutOff) & position.boxes, position.boxes);
            if (!(position.boxes - kept).any())
                return (kept - m_targets).any();
            position = keeping(position, kept);
        }
        return false;
    }

    /// Removes each box that could be taken to a target past the others, for as long as there is one. What is
    /// left is a blocked cluster: boxes that cannot leave until one of them has been parked somewhere else.
    /// It supposes that the keeper can always walk round the box, and so may remove too many.
    bool keepBlockedCluster(Position& position) const
    {
        // The squares from which a box can get to a target, or has been removed.
        Set waysOut = m_targets;
        for (Set gone = position.boxes & m_targets;; gone = position.boxes & waysOut) {
            if (gone.any())
                position = keeping(position, position.boxes - gone);
            if (!position.boxes.any())
                return false;
            const Set more = (pushable(waysOut, position.reach) & m_floor) - waysOut;
            if (!more.any())
                return true;
            waysOut = waysOut | more;
        }
    }

    /// Removes each of the `boxes` that could be taken to a target that has none, for as long as there is
    /// one, with a keeper who can stand anywhere. Those in `fixed` stay. Returns the others that are left.
    TERCET_FLAT [[nodiscard]] Set shutIn(Set boxes, const Set& fixed) const
    {
        for (Set waysOut = m_targets - boxes; (boxes - fixed).any();) {
            const Set more = (pushable(waysOut, m_floor - boxes) & m_floor) - waysOut - fixed;
            if (!more.any())
                break;
            waysOut = waysOut | more;
            boxes = boxes - more;
        }
        return boxes - fixed;
    }

    /// See PiCorrals. Only forward has them.
    [[nodiscard]] Set boxesToMove(const Position& position) const
    {
        const Set shutOff = corrals(position);
        if (!m_isForward || !shutOff.any())
            return position.boxes;
        // No PI-corral has a box that can be pushed within the keeper's reach, and each has one that it can
        // get to.
        const Set loose = position.boxes & pushable(m_live & position.reach, position.reach);
        const Set spoilt = m_geometry.flood(m_geometry.beside(loose) & shutOff, shutOff);
        Set seeds =
            (m_geometry.beside(m_geometry.beside(position.reach) & position.boxes) & shutOff) - spoilt;
        Set best = position.boxes;
        for (int fewest = std::numeric_limits<int>::max(); seeds.any();) {
            const Set corral = m_geometry.flood(Set::single(seeds.first()), shutOff);
            seeds = seeds - corral;
            const Set boxes = boxesOfPiCorral(position, corral, loose | spoilt);
            if (const int count = (boxes & m_geometry.beside(position.reach)).count();
                boxes.any() && count < fewest) {
                fewest = count;
                best = boxes;
            }
        }
        return best;
    }

private:
    /// Grows the corral by all that a first push of one of its boxes could wait for. Empty if that takes in a
    /// square of `spoilt`, or if no work is left in it.
    TERCET_FLAT [[nodiscard]] Set boxesOfPiCorral(const Position& position, Set corral,
                                                  const Set& spoilt) const
    {
        const Set shutOff = corrals(position);
        for (;;) {
            corral = corral | (m_geometry.beside(corral & shutOff) & position.boxes);
            if ((corral & spoilt).any())
                return {};
            const Set boxes = corral & position.boxes;
            Set awaited{};
            TERCET_UNROLLED
            for (Side side = 0; side < 4; ++side) {
                // A push cannot come first if it is impossible, is lost, or needs something in the corral to
                // move.
                const Set first = boxes & m_geometry.withNeighbor(side, m_floor - corral) &
                                  m_geometry.withNeighbor(oppositeSide(side), m_live - boxes);
                const Set reached = first & m_geometry.withNeighbor(side, position.reach);
                awaited = awaited | m_geometry.withNeighbor(oppositeSide(side), first - reached) |
                          m_geometry.withNeighbor(side, reached);
            }
            if (!(awaited - corral).any())
                break;
            corral = corral | awaited | m_geometry.flood(awaited & shutOff, shutOff);
        }
        // In a pattern, an empty target may be meant for a box that was removed.
        const Set boxes = corral & position.boxes;
        const bool isUnfinished = (boxes - m_targets).any() || (((corral - boxes) & m_targets).any() &&
                                                                position.boxes.count() == m_boxCount);
        return isUnfinished ? boxes : Set{};
    }

    PlaneGeometry<Words> m_geometry;
    bool m_isForward;
    int m_boxCount;
    Set m_floor{};
    Set m_live{};
    Set m_targets{};
};

} // namespace tercet::sokoban
