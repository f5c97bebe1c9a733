#include "core/sokoban/generator/measures/ideas.h"

#include <algorithm>

namespace tercet::sokoban::design {
namespace {

/// The longest walk from one side of a box to another that is not yet going round. It takes 2 or 4 steps in
/// the open, and 6 round a pillar.
constexpr int maxShortWalk = 6;

template <typename Board>
bool isShortWalk(int from, int to, const Board& free)
{
    Board reached = Board::at(from);
    for (int steps = 0; steps < maxShortWalk && !reached.has(to); ++steps)
        reached = reached.grown() & free;
    return reached.has(to);
}

/// A bit of its own for each push that can have led to `boxes`, and one for none.
template <typename Board>
std::uint64_t bitOfLastPush(const Board& boxes, BoxPush<Board> push)
{
    if (!push.exists())
        return 1;
    int rank = 0;
    for (auto box = boxes.begin(); *box != push.to(); ++box)
        ++rank;
    return std::uint64_t{2} << ((4 * rank) + indexOf(push.direction));
}

} // namespace

template <typename Board>
IdeaDetector<Board>::IdeaDetector(WinTable<Board>& table)
    : m_table(&table),
      m_parts(table.floor()),
      m_live(squaresLeadingTo(table.goals(), table.floor()))
{
    Board reached;
    std::int16_t distance = 0;
    for (Board ring = table.goals(); ring.any();
         ring = (ring.grown() & table.floor()) - reached, ++distance) {
        for (const int square : ring)
            m_distances[square] = distance;
        reached |= ring;
    }
}

template <typename Board>
auto IdeaDetector<Board>::eventOf(Idea idea) const -> Event
{
    switch (idea) {
    case Idea::GoingRound: return {idea, m_table->floor()};
    case Idea::Parking: return {idea, m_table->floor() - m_table->goals()};
    case Idea::OffGoal: return {idea, m_table->goals()};
    case Idea::Doors: return {idea, m_parts.doorways - m_table->goals()};
    case Idea::Corridors: return {idea, {}, m_parts.corridors};
    default: return {idea};
    }
}

template <typename Board>
bool IdeaDetector<Board>::happens(const Event& event, const Board& boxes, Push previous, Push push) const
{
    const bool isSameBox = previous.exists() && previous.to() == push.from;
    switch (event.idea) {
    case Idea::GoingRound:
        return isSameBox && !isShortWalk(previous.from, push.behind(), m_table->floor() - boxes);
    case Idea::Parking:
    case Idea::Doors: return !isSameBox && previous.exists() && event.remembered.has(previous.to());
    case Idea::OffGoal: return !isSameBox && m_distances[push.from] == 0 && m_distances[push.to()] > 0;
    case Idea::MovingAway: return m_distances[push.to()] > m_distances[push.from];
    default: return event.entered.has(push.to()) && !event.entered.has(push.from);
    }
}

/// A 0-1 breadth-first search over the positions that can be won, each with the push that led to it.
template <typename Board>
int IdeaDetector<Board>::fewest(const Event& event, int start, int enough) const
{
    struct State {
        int index = 0;
        Push previous;
    };
    if (enough == 0)
        return 0;
    WinTable<Board>& table = *m_table;
    std::vector<std::uint64_t> expanded(table.size());
    std::vector<State> open{{start}};
    std::vector<State> afterOneMore;
    for (int count = 0; count < enough; ++count, open.swap(afterOneMore)) {
        while (!open.empty()) {
            const State state = open.back();
            open.pop_back();
            const auto& entry = table[state.index];
            if (entry.pushes == 0)
                return count;
            const std::uint64_t bit = bitOfLastPush(entry.boxes, state.previous);
            if ((expanded[state.index] & bit) != 0)
                continue;
            expanded[state.index] |= bit;
            table.spend(1);
            forEachPush(entry.boxes, entry.region, m_live, [&](Push push) {
                const bool counts = happens(event, entry.boxes, state.previous, push);
                if (counts && count + 1 == enough)
                    return;
                if (const int next = table.after(state.index, push); next != table.absent)
                    (counts ? afterOneMore : open)
                        .push_back({next, event.remembered.has(push.to()) ? push : Push{}});
            });
        }
    }
    return enough;
}

template <typename Board>
int IdeaDetector<Board>::pairsSwapped(int start) const
{
    const WinTable<Board>& table = *m_table;
    Board fromFirst = table[start].boxes & m_parts.rooms[0];
    for (int index = start; table[index].pushes > 0; index = table[index].next) {
        if (fromFirst.has(table[index].push.from))
            fromFirst = table[index].push.appliedTo(fromFirst);
    }
    return std::min((fromFirst & m_parts.rooms[1]).count(),
                    ((table.goals() - fromFirst) & m_parts.rooms[0]).count());
}

/// A goal can be filled next if a box could get there from a square where one starts, with the goals that are
/// filled already as walls. The other boxes and the keeper's walks are left out, so fewer orders really work.
template <typename Board>
int IdeaDetector<Board>::orderStrength(int start) const
{
    std::vector<Board> goals;
    std::int64_t allOrders = 1;
    for (const int goal : m_table->goals()) {
        goals.push_back(Board::at(goal));
        allOrders *= std::ssize(goals);
    }
    // By the set of goals that are filled.
    std::vector<std::int64_t> orders(std::size_t{1} << goals.size());
    orders[0] = 1;
    for (std::size_t filled = 0; filled < orders.size(); ++filled) {
        if (orders[filled] == 0)
            continue;
        Board floor = m_table->floor();
        for (std::size_t i = 0; i < goals.size(); ++i)
            floor -= ((filled >> i) & 1U) != 0 ? goals[i] : Board{};
        const Board reached = squaresReachedFrom((*m_table)[start].boxes & floor, floor);
        for (std::size_t i = 0; i < goals.size(); ++i)
            orders[filled | (std::size_t{1} << i)] += (reached & goals[i]).any() ? orders[filled] : 0;
        m_table->spend(1);
    }
    const auto ratio = static_cast<std::uint64_t>(allOrders / std::max<std::int64_t>(orders.back(), 1));
    return static_cast<int>(std::bit_width(ratio)) - 1;
}

template <typename Board>
bool IdeaDetector<Board>::freezes(const Board& boxes, int square) const
{
    const Board free = m_table->floor() - boxes;
    return std::ranges::any_of(std::array<Cell, 4>{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}, [&](Cell offset) {
        const Board block = Board::rectangle(Board::cellOf(square) - offset, {2, 2});
        return !(block & free).any() && ((block & boxes) - m_table->goals()).any();
    });
}

template <typename Board>
auto IdeaDetector<Board>::losingObviousPush(int index) const -> Push
{
    const WinTable<Board>& table = *m_table;
    const auto& entry = table[index];
    Board reached;
    for (Board ring = table.goals() - entry.boxes; ring.any(); ring = (ring.grown() & m_live) - reached) {
        reached |= ring;
        Push obvious;
        bool wins = false;
        forEachPush(entry.boxes, entry.region, ring, [&](Push push) {
            if ((reached | table.goals()).has(push.from) || freezes(push.appliedTo(entry.boxes), push.to()))
                return;
            obvious = push;
            wins = wins || table.after(index, push) != table.absent;
        });
        if (obvious.exists())
            return wins ? Push{} : obvious;
    }
    return {};
}

template <typename Board>
int IdeaDetector<Board>::traps(int start) const
{
    std::array<Board, 4> byDirection;
    for (int index = start; (*m_table)[index].pushes > 0; index = (*m_table)[index].next) {
        if (const Push trap = losingObviousPush(index); trap.exists())
            byDirection[indexOf(trap.direction)] |= Board::at(trap.from);
    }
    m_table->spend((*m_table)[start].pushes);
    return byDirection[0].count() + byDirection[1].count() + byDirection[2].count() + byDirection[3].count();
}

template <typename Board>
int IdeaDetector<Board>::shown(Idea idea, int start) const
{
    if (idea == Idea::PackingOrder)
        return orderStrength(start);
    if (idea == Idea::SwappingRooms)
        return pairsSwapped(start);
    if (idea == Idea::Traps)
        return traps(start);
    const WinTable<Board>& table = *m_table;
    const Event event = eventOf(idea);
    int count = 0;
    Push previous;
    for (int index = start; table[index].pushes > 0; index = table[index].next) {
        count += happens(event, table[index].boxes, previous, table[index].push) ? 1 : 0;
        previous = table[index].push;
    }
    return count;
}

template <typename Board>
int IdeaDetector<Board>::strength(Idea idea, int start, int enough) const
{
    enough = std::min(enough, shown(idea, start));
    if (idea == Idea::PackingOrder || idea == Idea::Traps)
        return enough;
    if (idea != Idea::SwappingRooms)
        return fewest(eventOf(idea), start, enough);
    for (const Board& room : m_parts.rooms)
        enough = fewest({idea, {}, room}, start, enough);
    return enough;
}

template class IdeaDetector<SmallBoard>;
template class IdeaDetector<LargeBoard>;

} // namespace tercet::sokoban::design
