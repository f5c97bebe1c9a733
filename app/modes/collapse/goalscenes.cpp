// The part of Presenter that frees chicks and wakes the saved colour.

#include "app/modes/collapse/presenter.h"

#include "app/scene/effects.h"
#include "app/sound/soundplayer.h"

namespace tercet::collapse {
namespace {

// Times are in milliseconds.
constexpr Animator::Time chickFlightTime = 700;
/// Between two chicks that leave together, and for all of them at most.
constexpr Animator::Time chickFlightGap = 90;
constexpr Animator::Time maxChickStagger = 450;
/// The sleepers wake in a wave that takes so long from left to right.
constexpr Animator::Time wakingWaveTime = 320;
constexpr Animator::Time wakingTime = 240;

} // namespace

Presenter::Time Presenter::animateRelease(const Release& release, Time start)
{
    const Time gap = std::min(chickFlightGap, maxChickStagger / static_cast<Time>(release.chicks.size()));
    Time leaving = start;
    Time gone = start;
    m_context.playSound(Sound::Flight, start);
    for (const Cell cell : release.chicks) {
        gone = m_tiles.pop(cell, {}, leaving, 0);
        effects::twinkle(m_context.stage, centerOf(cell), leaving, 5, 0.7);
        Time landing = gone;
        if (!m_context.stage.animator().reducesMotion()) {
            landing = leaving + chickFlightTime;
            m_context.flyToGoal({"chick-free"}, centerOf(cell), Figures::chickGoal,
                                {leaving, chickFlightTime});
        }
        m_context.playSound(Sound::Collect, landing);
        changeFigures(landing, [](Figures& shown) { --shown.chicksLeft; });
        leaving += gap;
    }
    return settle(release.fallen, release.slid, gone);
}

Presenter::Time Presenter::animateWaking(Time start)
{
    const Tiles& tiles = m_game.tiles();
    Time end = start;
    for (const Cell cell : tiles.size()) {
        if (const std::optional<Color> color = tiles[cell]; color && *color != chick) {
            const Time time = start + (wakingWaveTime * cell.x / tiles.size().width);
            end = std::max(end, m_tiles.change(cell, blockArt(*color), {time, wakingTime}));
        }
    }
    m_context.playSound(Sound::Special, start);
    m_announcer.call(tr("Wide awake!"), start, WordArt::Style::Praise);
    changeFigures(start, [](Figures& shown) { shown.isAsleep = false; });
    return end;
}

} // namespace tercet::collapse
