#include "app/modes/match3/flow.h"

#include "app/modes/match3/piecelooks.h"
#include "app/scene/effects.h"
#include "app/scene/lights.h"
#include "app/sound/soundplayer.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

// Times are in milliseconds.
constexpr Animator::Time slideTime = 85;
/// As long as its sound.
constexpr Animator::Time beltStepTime = 340;
/// The eye needs a moment to see a match before it clears.
constexpr Animator::Time pauseAfterLanding = 70;

/// The falls of one wave. A piece moves on as soon as it has arrived and the cell that it goes to has been
/// left, so the rounds of a long slide overlap.
class Settling {
public:
    using Time = Animator::Time;

    Settling(const FlowParts& parts, Time start)
        : m_parts(parts),
          m_terrain(&parts.layout.terrain()),
          m_start(start),
          m_end(start),
          m_arrived(parts.layout.size(), start),
          m_left(parts.layout.size(), start)
    {
    }

    void add(const Fall& fall)
    {
        for (const Shift shift : fall.shifts)
            move(shift, fall.isSlide);
        // New pieces wait in a row behind their source, in the order in which they land.
        std::vector<int> waiting(m_terrain->falls.lanes().size());
        for (const Spawn& spawn : fall.spawns) {
            const int lane = m_terrain->falls.laneOf(spawn.cell);
            const Cell source = m_terrain->falls.lanes()[lane].cells.back();
            if (waiting[lane] == 0 && std::ranges::count(fall.dispensed, source) > 0)
                emptyDispenser(source, m_left[spawn.cell]);
            bringIn(spawn, source, ++waiting[lane]);
        }
        for (const Cell cell : fall.delivered)
            deliver(cell);
    }

    Time finish()
    {
        for (const Cell cell : m_arrived.size()) {
            if (m_arrived[cell] > m_start && m_parts.tiles.at(cell) != nullptr) {
                m_parts.tiles.land(cell, m_arrived[cell], m_terrain->at(cell).gravity);
                m_end = std::max(m_end, m_arrived[cell] + pauseAfterLanding);
            }
        }
        return m_end;
    }

private:
    /// Each sound once a wave.
    void play(Sound sound, Time time)
    {
        if (m_played.insert(sound).second)
            m_parts.context.playSound(sound, time);
    }

    /// Goes on along a lane, from the route's last cell.
    Route follow(Route route, Shift way, Time time)
    {
        for (Cell cell = way.from; cell != way.to;) {
            const Cell next = m_terrain->falls.next(cell).value_or(way.to);
            const Fixtures here = m_terrain->at(cell);
            if (here.isPortalEntrance()) {
                route.jumpTo(here.gravity, next, m_terrain->at(next).gravity);
                lightPortal({cell, next}, time);
            } else {
                route.goTo(next);
            }
            if (here.gravity != Direction::Down)
                play(Sound::Current, time);
            cell = next;
        }
        return route;
    }

    void lightPortal(Shift portal, Time time)
    {
        if (!m_litPortals.insert(portal.from).second)
            return;
        play(Sound::Portal, time);
        for (const QPointF mouth : {edgeOf(portal.from, m_terrain->at(portal.from).gravity),
                                    edgeOf(portal.to, opposite(m_terrain->at(portal.to).gravity))})
            effects::ripple(m_parts.context.stage, mouth, 0.7, {time + 40, 360});
    }

    void move(Shift shift, bool isSlide)
    {
        const Time time = m_left[shift.from] = std::max(m_arrived[shift.from], m_left[shift.to]);
        m_arrived[shift.to] = isSlide
                                  ? m_parts.tiles.slide(shift, {time, slideTime})
                                  : m_parts.tiles.fall(shift, follow(Route(shift.from), shift, time), time);
    }

    void bringIn(const Spawn& spawn, Cell source, int place)
    {
        const Fixtures head = m_terrain->at(source);
        const Time time = m_left[spawn.cell];
        Route entry = head.hasDispenser() ? Route::emerging(source, head.gravity, place)
                                          : Route::entering(source, head.gravity, place);
        m_arrived[spawn.cell] = m_parts.tiles.fallIn(
            spawn.cell, pieceArt(spawn.piece), follow(std::move(entry), {source, spawn.cell}, time), time);
    }

    void emptyDispenser(Cell source, Time time)
    {
        Floor floor = m_parts.terrain.floorAt(source);
        floor.reload = static_cast<std::uint8_t>(m_terrain->dispensing.reload);
        for (const Sound sound : m_parts.terrain.changeFloor(source, floor, time))
            play(sound, time);
    }

    void deliver(Cell cell)
    {
        effects::twinkle(m_parts.context.stage, centerOf(cell), m_arrived[cell], 6, 0.7);
        m_parts.context.playSound(Sound::Placed, m_arrived[cell]);
        m_parts.progress.addDelivery(cell, m_arrived[cell]);
        m_left[cell] = m_parts.tiles.pop(cell, {}, m_arrived[cell], 0);
        m_end = std::max(m_end, m_left[cell]);
    }

    FlowParts m_parts;
    const Terrain* m_terrain;
    Time m_start;
    Time m_end;
    Grid<Time> m_arrived;
    Grid<Time> m_left;
    std::set<Sound> m_played;
    std::set<Cell> m_litPortals;
};

} // namespace

Animator::Time animateFalls(const FlowParts& parts, const std::vector<Fall>& falls, Animator::Time start)
{
    Settling settling(parts, start);
    for (const Fall& fall : falls)
        settling.add(fall);
    return settling.finish();
}

Animator::Time animateBelts(const FlowParts& parts, const std::vector<Shift>& conveyed, Animator::Time start)
{
    if (conveyed.empty())
        return start;
    const auto wayAt = [&](Cell cell) {
        return parts.layout.terrain().at(cell).conveyor.value_or(Direction::Down);
    };
    std::vector<Route> routes;
    for (const auto [from, to] : conveyed) {
        Route& route = routes.emplace_back(from);
        if (from + wayAt(from) == to)
            route.goTo(to);
        else
            route.jumpTo(wayAt(from), to, wayAt(to));
    }
    const Animator::Span span{start, beltStepTime};
    parts.context.playSound(Sound::Belt, start);
    parts.terrain.runBelts(span);
    return parts.tiles.carry(conveyed, routes, span) + pauseAfterLanding;
}

} // namespace tercet::match3
