#pragma once

#include "core/sokoban/analysis/boardgraph.h"

#include <algorithm>

namespace tercet::sokoban {

/// A set of squares that remembers the order in which they were added, so that it also serves as the queue of
/// a breadth-first search. Clearing takes constant time: a square is a member if it bears the current stamp.
class SquareSet {
public:
    explicit SquareSet(const BoardGraph& graph) : m_stamps(graph.size() + 1), m_members(graph.size() + 2) {}

    [[nodiscard]] bool has(SquareId square) const { return m_stamps[square] == m_stamp; }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] SquareId operator[](int index) const { return m_members[index]; }
    [[nodiscard]] std::span<const SquareId> members() const { return std::span(m_members).first(m_size); }

    void add(SquareId square)
    {
        if (has(square))
            return;
        m_stamps[square] = m_stamp;
        m_members[m_size++] = square;
    }

    void clear()
    {
        m_size = 0;
        if (++m_stamp == 0) {
            std::ranges::fill(m_stamps, 0);
            m_stamp = 1;
        }
    }

    /// Adds `start` and, nearest first, the squares that it is joined to through new squares where `blocked`
    /// is 0. Returns the first of them in reading order.
    SquareId flood(const BoardGraph& graph, const std::uint16_t* blocked, SquareId start);

private:
    std::vector<std::uint32_t> m_stamps;
    Squares m_members;
    std::uint32_t m_stamp = 1;
    int m_size = 0;
};

} // namespace tercet::sokoban
