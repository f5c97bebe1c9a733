#pragma once

#include "core/sokoban/generator/measures/puzzle.h"

#include <limits>

namespace tercet::sokoban::design {

/// Every position of a room that can be won, with its fewest pushes: a tablebase, filled by pulling the boxes
/// from the goals breadth first. A position that a whole table lacks is lost. It keeps its memory from one
/// room to the next.
template <typename Board>
class WinTable {
public:
    static constexpr int absent = -1;

    struct Entry {
        Board boxes;
        /// Where the keeper can walk.
        Board region;
        /// The first push of a shortest win, and the entry that it leads to.
        BoxPush<Board> push;
        int next = absent;
        std::int16_t pushes = 0;
        /// The straight runs of pushes in that win, and how often it takes up another box.
        std::int16_t lines = 0;
        std::int16_t changes = 0;

        /// How hard the win is likely to be. Pushes alone only make it long.
        [[nodiscard]] int depth() const { return lines + changes; }
    };

    struct Limits {
        int positions = 0;
        /// Positions that are farther from the win are left out, so the table is not whole.
        int pushes = std::numeric_limits<std::int16_t>::max();
    };

    /// False if there are too many positions. Boxes are pulled only to `boxSquares`.
    [[nodiscard]] bool fill(const Board& floor, const Board& goals, const Board& boxSquares, Limits limits);
    /// The same, leaving out squares that no box of the puzzle can reach.
    [[nodiscard]] bool fill(const Puzzle<Board>& puzzle, Limits limits)
    {
        return fill(puzzle.floor, puzzle.goals, squaresReachedFrom(puzzle.boxes, puzzle.floor), limits);
    }

    [[nodiscard]] const Board& floor() const { return m_floor; }
    [[nodiscard]] const Board& goals() const { return m_goals; }
    [[nodiscard]] int size() const { return static_cast<int>(m_entries.size()); }
    /// Entries are in the order of their pushes.
    [[nodiscard]] const Entry& operator[](int index) const { return m_entries[index]; }
    /// The index of a position, or `absent`.
    [[nodiscard]] int find(const Board& boxes, int keeper) const
    {
        return m_buckets[bucketOf(boxes, keeper)];
    }
    [[nodiscard]] int after(int index, BoxPush<Board> push) const
    {
        return find(push.appliedTo(m_entries[index].boxes), push.from);
    }
    /// A win with the fewest pushes.
    [[nodiscard]] std::vector<BoxPush<Board>> winFrom(int index) const;

    /// The positions that all fills, and all searches in the table, have looked at.
    [[nodiscard]] std::int64_t work() const { return m_work; }
    void spend(std::int64_t positions) { m_work += positions; }

private:
    /// The bucket that holds the position, or the free one where it belongs. Only the boxes are hashed, so
    /// that a position is found without working out its region.
    [[nodiscard]] std::size_t bucketOf(const Board& boxes, int keeper) const
    {
        for (auto place = static_cast<std::size_t>(boxes.hash() >> 36U);; ++place) {
            place &= m_buckets.size() - 1;
            const int index = m_buckets[place];
            if (index == absent || (m_entries[index].boxes == boxes && m_entries[index].region.has(keeper)))
                return place;
        }
    }
    void add(const Entry& entry, std::size_t bucket);
    void pull(int index, BoxPush<Board> undone);

    Board m_floor;
    Board m_goals;
    std::vector<Entry> m_entries;
    std::vector<int> m_buckets;
    std::int64_t m_work = 0;
};

extern template class WinTable<SmallBoard>;
extern template class WinTable<LargeBoard>;

} // namespace tercet::sokoban::design
