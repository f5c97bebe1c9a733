#pragma once

#include "core/sokoban/analysis/bits.h"
#include "core/sokoban/analysis/squareset.h"

namespace tercet::sokoban {

/// A position that a search changes in place: the boxes, their hash, and the region in which the keeper can
/// walk. Searches count pushes, so two positions whose keepers share a region are the same position.
class SearchState {
public:
    explicit SearchState(const BoardGraph& graph)
        : m_graph(&graph),
          m_blocked(graph.size() + 1),
          m_reach(graph)
    {
        m_blocked.back() = wallMark;
    }

    [[nodiscard]] const BoardGraph& graph() const { return *m_graph; }
    [[nodiscard]] const Squares& boxes() const { return m_boxes; }
    [[nodiscard]] bool isFree(SquareId square) const { return m_blocked[square] == freeMark; }
    [[nodiscard]] bool hasBox(SquareId square) const { return m_blocked[square] == boxMark; }
    /// For each square, 0 if it is free.
    [[nodiscard]] const std::uint16_t* blocked() const { return m_blocked.data(); }
    [[nodiscard]] std::uint64_t boxHash() const { return m_boxHash; }

    void clear()
    {
        for (const SquareId box : m_boxes)
            m_blocked[box] = freeMark;
        m_boxes.clear();
        m_boxHash = 0;
    }

    void add(SquareId box)
    {
        put(box);
        m_boxes.push_back(box);
        m_boxHash += m_graph->boxKey(box);
    }

    void load(std::span<const SquareId> boxes)
    {
        clear();
        for (const SquareId box : boxes)
            add(box);
    }

    void load(const BitWord* boxes)
    {
        clear();
        forEachBit(boxes, m_graph->words(), [&](SquareId box) { add(box); });
    }

    /// Writes the boxes as a set of `graph().words()` words.
    void store(BitWord* boxes) const
    {
        std::fill_n(boxes, m_graph->words(), 0);
        for (const SquareId box : m_boxes)
            setBit(boxes, box);
    }

    void move(SquareId from, SquareId to)
    {
        lift(from);
        put(to);
        *std::ranges::find(m_boxes, from) = to;
        m_boxHash += m_graph->boxKey(to) - m_graph->boxKey(from);
    }

    /// Unlike the other changes, `remove` and `removeIf` keep the keeper's reach up to date.
    void remove(SquareId box)
    {
        removeIf([&](SquareId each) { return each == box; });
    }

    template <typename Condition>
    void removeIf(Condition condition)
    {
        // Not std::partition: its order differs between libraries, and would change the course of a search.
        std::size_t kept = 0;
        for (SquareId& box : m_boxes) {
            if (!condition(box))
                std::swap(box, m_boxes[kept++]);
        }
        const std::span<const SquareId> gone = std::span(m_boxes).subspan(kept);
        for (const SquareId box : gone) {
            lift(box);
            m_boxHash -= m_graph->boxKey(box);
        }
        for (const SquareId box : gone) {
            if (std::ranges::any_of(m_graph->around(box), [&](SquareId next) { return m_reach.has(next); }))
                m_keeper = std::min(m_keeper, m_reach.flood(*m_graph, blocked(), box));
        }
        m_boxes.resize(kept);
    }

    /// These free or block a square for a short trial. They leave the list of boxes and the hash as they are.
    void lift(SquareId box) { m_blocked[box] = freeMark; }
    void put(SquareId box) { m_blocked[box] = boxMark; }

    /// Finds the keeper's reach. Call it again after adding or moving a box.
    void placeKeeper(SquareId keeper)
    {
        m_reach.clear();
        m_keeper = m_reach.flood(*m_graph, blocked(), keeper);
    }

    [[nodiscard]] const SquareSet& reach() const { return m_reach; }
    /// The first square of the keeper's reach, which stands for all of it.
    [[nodiscard]] SquareId keeper() const { return m_keeper; }
    [[nodiscard]] std::uint64_t hash() const { return m_boxHash + m_graph->keeperKey(m_keeper); }
    /// A corral is free floor that the keeper cannot reach.
    [[nodiscard]] bool hasCorral() const { return m_reach.size() + std::ssize(m_boxes) < m_graph->size(); }

    /// Visits the first square of each region of free floor. `scratch` is overwritten.
    template <typename Visit>
    void forEachRegion(SquareSet& scratch, Visit visit) const
    {
        scratch.clear();
        for (SquareId square = 0; square < m_graph->size(); ++square) {
            if (isFree(square) && !scratch.has(square))
                visit(scratch.flood(*m_graph, blocked(), square));
        }
    }

private:
    static constexpr std::uint16_t freeMark = 0;
    static constexpr std::uint16_t wallMark = 1;
    static constexpr std::uint16_t boxMark = 2;

    const BoardGraph* m_graph;
    /// Wider than bytes, because the compiler must assume that a write to a byte may change anything.
    std::vector<std::uint16_t> m_blocked;
    Squares m_boxes;
    std::uint64_t m_boxHash = 0;
    SquareSet m_reach;
    SquareId m_keeper = 0;
};

/// The first square of each region of floor that the boxes leave free.
[[nodiscard]] inline Squares regionsAround(const BoardGraph& graph, std::span<const SquareId> boxes)
{
    SearchState state(graph);
    SquareSet scratch(graph);
    state.load(boxes);
    Squares firsts;
    state.forEachRegion(scratch, [&](SquareId first) { firsts.push_back(first); });
    return firsts;
}

} // namespace tercet::sokoban
