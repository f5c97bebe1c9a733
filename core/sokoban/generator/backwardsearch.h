#pragma once

#include "core/sokoban/generator/room.h"

#include <optional>
#include <vector>

namespace tercet::sokoban {

/// A position to which the boxes can be pulled from the goals, and from which they can therefore be pushed
/// back.
struct StartPosition {
    RoomMask boxes;
    /// Where the keeper can walk.
    RoomMask region;
    /// The fewest box lines that win, and how often such a win changes to another box.
    int lines = 0;
    int changes = 0;
};

/// How hard the start is likely to be. Box lines and changes of box make a level hard, where pushes only make
/// it long.
[[nodiscard]] int depthOf(const StartPosition& start, const Room& room);

/// One push of a solution, in the cells of the room.
struct BoxStep {
    Cell box;
    Direction direction = Direction::Left;
};

/// Breadth-first search over all positions that pulls can reach from the goals. It prunes nothing, so its
/// results are exact. It keeps its memory from one room to the next.
class BackwardSearch {
public:
    explicit BackwardSearch(int maxPositions) : m_maxPositions(maxPositions) {}

    /// The start with the highest `depthOf` within `maxLines`. Empty if the room has too many positions.
    [[nodiscard]] std::optional<StartPosition> deepest(const Room& room, int maxLines);
    /// A win with the fewest pushes, from a start that `deepest` gave for the room.
    [[nodiscard]] std::vector<BoxStep> fewestPushes(const Room& room, const StartPosition& start);
    /// The positions looked at in all rooms so far.
    [[nodiscard]] std::int64_t work() const { return m_work; }

private:
    /// How far one move of the search pulls a box, and so whether its depth counts pushes or box lines.
    enum class PullLength : std::uint8_t { OneSquare, WholeLine };

    struct Node {
        StartPosition start;
        int parent = -1;
        /// The bit of the square on which the last pull left its box.
        int box = -1;
    };

    void begin(const Room& room);
    void expand(const Room& room, int index, PullLength length);
    void add(const Node& node);
    /// The bucket that holds the position's node, or the free one where it belongs.
    [[nodiscard]] int& bucketOf(const StartPosition& start);

    int m_maxPositions;
    /// In the order of their depth, so they are the queue too.
    std::vector<Node> m_nodes;
    /// The indices of the nodes by their hashes, with open addressing; -1 is free.
    std::vector<int> m_buckets;
    std::int64_t m_work = 0;
};

} // namespace tercet::sokoban
