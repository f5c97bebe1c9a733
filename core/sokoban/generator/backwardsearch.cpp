#include "core/sokoban/generator/backwardsearch.h"

#include <algorithm>

namespace tercet::sokoban {

namespace {

/// In box lines: what a change of box adds to the depth, and what a box that starts on a goal takes off. Such
/// a box makes a level look half done.
constexpr int depthPerChange = 2;
constexpr int depthPerPlacedBox = 4;
/// What setting up a room is booked as, in positions, so that even rooms without a pull use up the work.
constexpr int workPerRoom = 50;

} // namespace

int depthOf(const StartPosition& start, const Room& room)
{
    return start.lines + (depthPerChange * start.changes) -
           (depthPerPlacedBox * (start.boxes & room.goals).count());
}

int& BackwardSearch::bucketOf(const StartPosition& start)
{
    const std::uint64_t hash =
        ((start.boxes.low * 0x9e3779b97f4a7c15U) ^ (start.boxes.high * 0xbf58476d1ce4e5b9U) ^
         static_cast<std::uint64_t>(start.region.first())) *
        0x94d049bb133111ebU;
    for (auto place = static_cast<std::size_t>(hash >> 36U);; ++place) {
        int& bucket = m_buckets[place & (m_buckets.size() - 1)];
        if (bucket < 0 ||
            (m_nodes[bucket].start.boxes == start.boxes && m_nodes[bucket].start.region == start.region))
            return bucket;
    }
}

void BackwardSearch::add(const Node& node)
{
    // Of two ways to a position with equally many lines, the one with fewer changes counts.
    if (int& bucket = bucketOf(node.start); bucket < 0) {
        bucket = static_cast<int>(m_nodes.size());
        m_nodes.push_back(node);
    } else if (Node& known = m_nodes[bucket];
               known.start.lines == node.start.lines && known.start.changes > node.start.changes) {
        known = node;
    }
    if (2 * m_nodes.size() > m_buckets.size()) {
        m_buckets.assign(4 * m_buckets.size(), -1);
        for (int index = 0; index < std::ssize(m_nodes); ++index)
            bucketOf(m_nodes[index].start) = index;
    }
}

void BackwardSearch::begin(const Room& room)
{
    m_nodes.clear();
    m_buckets.assign(1024, -1);
    m_work += workPerRoom;
    // There is a root for each region in which the keeper could end.
    for (RoomMask rest = room.floor - room.goals; rest.any();) {
        const RoomMask region = RoomMask::at(rest.first()).flooded(rest);
        add({{room.goals, region}});
        rest = rest - region;
    }
}

void BackwardSearch::expand(const Room& room, int index, PullLength length)
{
    ++m_work;
    const Node node = m_nodes[index];
    const RoomMask free = room.floor - node.start.boxes;
    for (const int step : RoomMask::steps) {
        // A box can be pulled if the keeper can stand next to it, and has a free square to step back to.
        const RoomMask pullable = node.start.boxes & (node.start.region & free.shifted(-step)).shifted(-step);
        for (RoomMask rest = pullable; rest.any(); rest = rest.withoutFirst()) {
            const int from = rest.first();
            const RoomMask others = node.start.boxes - RoomMask::at(from);
            RoomMask box = RoomMask::at(from + step);
            do {
                const RoomMask boxes = others | box;
                add({{boxes, box.shifted(step).flooded(room.floor - boxes), node.start.lines + 1,
                      node.start.changes + (from == node.box ? 0 : 1)},
                     index,
                     box.first()});
                box = box.shifted(step);
            } while (length == PullLength::WholeLine && (box.shifted(step) & free).any());
        }
    }
}

std::optional<StartPosition> BackwardSearch::deepest(const Room& room, int maxLines)
{
    begin(room);
    for (int index = 0; index < std::ssize(m_nodes) && m_nodes[index].start.lines < maxLines; ++index) {
        if (std::ssize(m_nodes) > m_maxPositions)
            return std::nullopt;
        expand(room, index, PullLength::WholeLine);
    }
    return std::ranges::max_element(m_nodes, {}, [&](const Node& node) { return depthOf(node.start, room); })
        ->start;
}

std::vector<BoxStep> BackwardSearch::fewestPushes(const Room& room, const StartPosition& start)
{
    begin(room);
    for (int index = 0; bucketOf(start) < 0; ++index)
        expand(room, index, PullLength::OneSquare);

    std::vector<BoxStep> pushes;
    for (Node node = m_nodes[bucketOf(start)]; node.parent >= 0; node = m_nodes[node.parent]) {
        const Cell from = RoomMask::cellOf(node.box);
        const Cell to = RoomMask::cellOf((m_nodes[node.parent].start.boxes - node.start.boxes).first());
        pushes.push_back({from, directionBetween(from, to).value()});
    }
    return pushes;
}

} // namespace tercet::sokoban
