#pragma once

#include "core/sokoban/solver/course.h"
#include "core/sokoban/solver/searchtree.h"

namespace tercet::sokoban {

/// A position that a search has reached, as the end of a course from the opposite end of the level. Two
/// searches that each make for the other's start often pass each other by. One that makes for a bridgehead
/// meets it.
class Bridgehead {
public:
    /// `whole` is the course opposite to the tree, and must outlive it.
    Bridgehead(const SearchTree& tree, int node, const Course& whole, Meter& meter)
        : m_pushes(tree.pushesOf(node)),
          m_targets(whole.graph(), whole.direction(), boxesOf(whole.graph(), tree, node)),
          m_course(whole.grid(), m_targets, whole.starts(), meter),
          m_hash(whole.graph().keeperKey(tree.keeperOf(node)))
    {
        for (const SquareId box : m_targets.squares())
            m_hash += whole.graph().boxKey(box);
    }

    [[nodiscard]] Course& course() { return m_course; }
    [[nodiscard]] std::uint64_t hash() const { return m_hash; }
    /// The tree's half of a solution through it.
    [[nodiscard]] const Pushes& pushes() const { return m_pushes; }

private:
    static Squares boxesOf(const BoardGraph& graph, const SearchTree& tree, int node)
    {
        Squares boxes;
        forEachBit(tree.boxesOf(node), graph.words(), [&](SquareId box) { boxes.push_back(box); });
        return boxes;
    }

    Pushes m_pushes;
    Targets m_targets;
    Course m_course;
    std::uint64_t m_hash;
};

} // namespace tercet::sokoban
