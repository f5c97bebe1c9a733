#include "core/sokoban/generator/measures/wintable.h"

namespace tercet::sokoban::design {
namespace {

/// A power of two. More take longer to clear for each room, and fewer have to grow more often.
constexpr std::size_t firstBuckets = 4096;

} // namespace

template <typename Board>
void WinTable<Board>::add(const Entry& entry, std::size_t bucket)
{
    m_buckets[bucket] = size();
    m_entries.push_back(entry);
    if (3 * m_entries.size() > m_buckets.size()) {
        m_buckets.assign(4 * m_buckets.size(), absent);
        for (int index = 0; index < size(); ++index)
            m_buckets[bucketOf(m_entries[index].boxes, m_entries[index].region.first())] = index;
    }
}

template <typename Board>
void WinTable<Board>::pull(int index, BoxPush<Board> undone)
{
    const Entry& later = m_entries[index];
    const bool isSameBox = later.push.from == undone.to();
    const bool isSameLine = isSameBox && later.push.direction == undone.direction;
    Entry entry{.boxes = undone.appliedTo(later.boxes),
                .push = undone,
                .next = index,
                .pushes = static_cast<std::int16_t>(later.pushes + 1),
                .lines = static_cast<std::int16_t>(later.lines + (isSameLine ? 0 : 1)),
                .changes = static_cast<std::int16_t>(later.changes + (isSameBox ? 0 : 1))};
    const std::size_t bucket = bucketOf(entry.boxes, undone.behind());
    if (m_buckets[bucket] == absent) {
        entry.region = Board::at(undone.behind()).flooded(m_floor - entry.boxes);
        add(entry, bucket);
    } else if (Entry& known = m_entries[m_buckets[bucket]];
               known.pushes == entry.pushes && known.depth() > entry.depth()) {
        // Of two wins with equally many pushes, the plainer one counts.
        entry.region = known.region;
        known = entry;
    }
}

template <typename Board>
bool WinTable<Board>::fill(const Board& floor, const Board& goals, const Board& boxSquares, Limits limits)
{
    m_floor = floor;
    m_goals = goals;
    m_entries.clear();
    m_buckets.assign(firstBuckets, absent);
    // The keeper may end in any region.
    for (Board rest = floor - goals; rest.any(); rest -= m_entries.back().region)
        add({goals, Board::at(rest.first()).flooded(rest)}, bucketOf(goals, rest.first()));

    for (int index = 0;
         index < size() && size() <= limits.positions && m_entries[index].pushes < limits.pushes; ++index) {
        const Board boxes = m_entries[index].boxes;
        const Board region = m_entries[index].region;
        for (const Direction direction : allDirections) {
            // The keeper stands next to the box, and has a square to step back to.
            for (const int from :
                 region& region.moved(direction) & boxes.moved(opposite(direction)) & boxSquares)
                pull(index, {static_cast<std::int16_t>(from), direction});
        }
    }
    m_work += size();
    return size() <= limits.positions;
}

template <typename Board>
std::vector<BoxPush<Board>> WinTable<Board>::winFrom(int index) const
{
    std::vector<BoxPush<Board>> pushes;
    pushes.reserve(m_entries[index].pushes);
    for (; m_entries[index].next != absent; index = m_entries[index].next)
        pushes.push_back(m_entries[index].push);
    return pushes;
}

template class WinTable<SmallBoard>;
template class WinTable<LargeBoard>;

} // namespace tercet::sokoban::design
