#pragma once

#include "core/sokoban/analysis/arena.h"
#include "core/sokoban/analysis/hashtable.h"
#include "core/sokoban/analysis/macromovefinder.h"

#include <limits>

namespace tercet::sokoban {

/// The positions that a search has reached, each once, with the macro moves that led to them. It is also the
/// search's transposition table. Nodes are numbered from 0 in the order in which they were added.
class SearchTree {
public:
    static constexpr int none = HashTable::none;

    SearchTree(const BoardGraph& graph, SearchDirection direction)
        : m_graph(&graph),
          m_direction(direction),
          m_boxes(graph.words())
    {
    }

    [[nodiscard]] SearchDirection direction() const { return m_direction; }
    [[nodiscard]] int size() const { return m_links.size(); }
    [[nodiscard]] int parentOf(int node) const { return m_links[node].parent; }
    /// Whether the position was added, or marked as a deadlock.
    [[nodiscard]] bool knows(std::uint64_t hash) const { return m_table.find(hash) != none; }
    /// The node of a position that was added, or `none`.
    [[nodiscard]] int find(std::uint64_t hash) const
    {
        const int node = m_table.find(hash);
        return node == deadlocked ? none : node;
    }

    struct Position {
        /// As a set of squares.
        const BitWord* boxes = nullptr;
        SquareId keeper = 0;
        std::uint64_t hash = 0;
    };

    /// Returns the new node. A root has no parent.
    int add(const Position& position, int parent, MacroMove move);
    void markDeadlock(std::uint64_t hash) { m_table.set(hash, deadlocked); }

    [[nodiscard]] const BitWord* boxesOf(int node) const { return m_boxes.row(node); }
    [[nodiscard]] SquareId keeperOf(int node) const { return m_links[node].keeper; }
    /// The pushes from the root to the node or, in a backward tree, from the node to the root.
    [[nodiscard]] Pushes pushesOf(int node) const;

    [[nodiscard]] std::int64_t bytes() const { return m_boxes.bytes() + m_links.bytes() + m_table.bytes(); }

private:
    static constexpr int deadlocked = std::numeric_limits<int>::max();

    /// The keeper of a node and the macro move to it, packed. The largest board has 2^16 squares.
    struct Link {
        int parent = none;
        std::uint16_t keeper = 0;
        std::uint16_t from = 0;
        std::uint16_t to = 0;
        std::uint8_t side = 0;
        bool isSinglePush = false;
    };

    const BoardGraph* m_graph;
    SearchDirection m_direction;
    Arena<BitWord> m_boxes;
    Arena<Link> m_links;
    HashTable m_table;
};

} // namespace tercet::sokoban
