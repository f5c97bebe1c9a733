#include "core/sokoban/analysis/deadlocks/sealedcorral.h"

#include <set>

namespace tercet::sokoban {
namespace {

/// In squares that the keeper's floods visit, for all corrals of a position and for one. More work would
/// prove more deadlocks, and delay each push of the player.
constexpr int maxWorkForAllCorrals = 300'000;
constexpr int maxWorkPerCorral = 60'000;
/// A search with more boxes would hardly ever end within that work.
constexpr std::size_t maxCorralBoxes = 64;

/// Searches an easier game, in which only the boxes of a zone exist, and a box that leaves the zone vanishes.
///
/// Any real win either lets the keeper into the corral, or ends with those boxes on goals and the corral's
/// goals covered, because no other box can get in while the keeper cannot. If the easier game allows neither,
/// the position is lost.
class CorralSearch {
public:
    explicit CorralSearch(const Targets& goals)
        : m_goals(&goals),
          m_state(goals.graph()),
          m_corral(goals.graph()),
          m_zone(goals.graph())
    {
    }

    [[nodiscard]] bool isOutOfWork() const { return m_work > maxWorkForAllCorrals; }

    /// The corral counts as part of the zone.
    bool provesSealed(std::span<const SquareId> corral, std::span<const SquareId> zone,
                      const GraphPosition& start)
    {
        if (start.boxes.size() > maxCorralBoxes)
            return false;
        mark(corral, zone);
        const int workLimit = m_work + maxWorkPerCorral;
        std::set<std::pair<Squares, SquareId>> seen;
        std::vector<GraphPosition> queue{start};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            // Step 1. Find where the keeper can walk. Stop without a proof if that is into the corral, if the
            // corral is finished, or if the work is used up.
            GraphPosition position = std::move(queue[i]);
            std::ranges::sort(position.boxes);
            m_state.load(position.boxes);
            m_state.placeKeeper(position.keeper);
            const std::span<const SquareId> reach = m_state.reach().members();
            const auto entry =
                std::ranges::find_if(reach, [&](SquareId square) { return m_corral.has(square); });
            m_work += static_cast<int>(entry - reach.begin());
            if (entry != reach.end() || isFinished() || m_work > workLimit)
                return false;

            // Step 2. Queue every push, unless the position was expanded before. Only pushes onto dead
            // squares are left out, and no win makes those.
            if (seen.emplace(std::move(position.boxes), m_state.keeper()).second)
                addPushes(queue);
        }
        return true;
    }

private:
    void mark(std::span<const SquareId> corral, std::span<const SquareId> zone)
    {
        m_work += static_cast<int>(zone.size());
        m_zone.clear();
        for (const SquareId square : zone)
            m_zone.add(square);
        m_corral.clear();
        m_goalsInCorral = 0;
        for (const SquareId square : corral) {
            m_corral.add(square);
            m_zone.add(square);
            m_goalsInCorral += m_goals->contains(square) ? 1 : 0;
        }
    }

    [[nodiscard]] bool isFinished() const
    {
        const auto isInCorral = [&](SquareId box) { return m_corral.has(box); };
        return m_goals->containsAll(m_state.boxes()) &&
               std::ranges::count_if(m_state.boxes(), isInCorral) == m_goalsInCorral;
    }

    void addPushes(std::vector<GraphPosition>& queue)
    {
        const BoardGraph& graph = m_state.graph();
        for (int i = 0; i < std::ssize(m_state.boxes()); ++i) {
            const SquareId box = m_state.boxes()[i];
            for (Side ahead = 0; ahead < 4; ++ahead) {
                const SquareId to = graph.next(box, ahead);
                if (!m_state.reach().has(graph.next(box, oppositeSide(ahead))) || !m_state.isFree(to) ||
                    !m_goals->isLive(to))
                    continue;
                GraphPosition next{m_state.boxes(), box};
                next.boxes[i] = to;
                if (!m_zone.has(to))
                    next.boxes.erase(next.boxes.begin() + i);
                m_work += static_cast<int>(next.boxes.size());
                queue.push_back(std::move(next));
            }
        }
    }

    const Targets* m_goals;
    SearchState m_state;
    SquareSet m_corral;
    SquareSet m_zone;
    int m_goalsInCorral = 0;
    int m_work = 0;
};

/// Floods `set` from a square that is not in it, and returns the squares that this has added.
std::span<const SquareId> floodedFrom(SquareId start, const SearchState& obstacles, SquareSet& set)
{
    const int before = set.size();
    set.flood(obstacles.graph(), obstacles.blocked(), start);
    return set.members().subspan(before);
}

/// The boxes that touch the corral, in reading order.
Squares boundaryOf(std::span<const SquareId> corral, const SearchState& state)
{
    std::set<SquareId> boundary;
    for (const SquareId square : corral) {
        for (const SquareId next : state.graph().around(square)) {
            if (state.hasBox(next))
                boundary.insert(next);
        }
    }
    return {boundary.begin(), boundary.end()};
}

} // namespace

Squares sealedCorralBoundary(const Targets& goals, const SearchState& state)
{
    if (!state.hasCorral())
        return {};
    const SearchState wallsOnly(state.graph());
    SquareSet inZones = state.reach();
    SquareSet inCorrals(state.graph());
    CorralSearch search(goals);

    // A zone is a connected stretch of boxes and of floor that the keeper cannot reach. It may hold several
    // corrals.
    for (SquareId first = 0; first < state.graph().size(); ++first) {
        if (inZones.has(first))
            continue;
        const std::span<const SquareId> zone = floodedFrom(first, wallsOnly, inZones);
        GraphPosition wholeZone{{zone.begin(), zone.end()}, state.keeper()};
        std::erase_if(wholeZone.boxes, [&](SquareId square) { return state.isFree(square); });
        for (const SquareId start : zone) {
            if (!state.isFree(start) || inCorrals.has(start) || search.isOutOfWork())
                continue;
            const std::span<const SquareId> corral = floodedFrom(start, state, inCorrals);
            // The boundary alone is quick to search. Only then are the other boxes of the zone added.
            const GraphPosition boundary{boundaryOf(corral, state), state.keeper()};
            if (search.provesSealed(corral, boundary.boxes, boundary) ||
                (wholeZone.boxes.size() > boundary.boxes.size() &&
                 search.provesSealed(corral, zone, wholeZone)))
                return boundary.boxes;
        }
    }
    return {};
}

} // namespace tercet::sokoban
