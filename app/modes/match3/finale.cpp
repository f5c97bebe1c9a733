// The part of Presenter that ends a game: the finale of a win, the last hurrah of Blitz, and the jump over a
// cascade that is too long to show.

#include "app/modes/match3/presenter.h"

#include "app/modes/match3/drawing.h"
#include "app/scene/effects.h"
#include "app/sound/soundplayer.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

// Times are in milliseconds.
/// Between two spare moves that become specials, and between two that only pay points.
constexpr Animator::Time stripingInterval = 150;
constexpr Animator::Time payingInterval = 50;
constexpr Animator::Time spareFlightTime = 380;
/// More spare moves than this are counted several at a time.
constexpr int maxCountedMoves = 30;

} // namespace

bool Presenter::isCallingTime() const
{
    return m_context.stage.animator().now() < m_timeCalledAt;
}

Presenter::Time Presenter::animateEnding(std::span<const Wave> finale, Time start)
{
    // The result waits for the last piece to reach its goal.
    Time time = std::max(start, m_progress.lastLanding());
    const bool goalsMet = m_game.ending() == Game::Ending::GoalsMet;
    if (m_game.ending() == Game::Ending::OutOfTime)
        time = m_timeCalledAt = announce(tr("Time is up"), time, 700);
    if (m_game.ending() == Game::Ending::Stuck) {
        m_context.playSound(Sound::DeadEnd, time);
        time = announce(tr("No move is possible"), time, 700);
    }
    if (goalsMet && m_game.setup().isPuzzle()) {
        m_context.playSound(Sound::StageClear, time);
        time = announce(tr("Solved!"), time, 700);
    }
    if (goalsMet)
        m_progress.keepSpareLimit();

    // A puzzle may have left no gem to stripe, and its spare moves are then only counted.
    if (finale.size() == 1 && goalsMet && finale.front().changes.empty()) {
        time = countSpareMoves(finale.front(), time);
    } else if (!finale.empty()) {
        const Time opening = time;
        m_context.playSound(Sound::Hurrah, time);
        time = announce(goalsMet ? tr("Bonus finale!") : tr("Last hurrah!"), time, 750);
        if (goalsMet)
            time = countSpareMoves(finale.front(), time);
        for (const Wave& wave : finale.subspan(goalsMet ? 1 : 0))
            time = animateWave(wave, std::nullopt, Announcer::Praise::None, time);
        m_announcer.offerSkip(opening, time);
    }
    if (goalsMet)
        m_progress.spendSpareLimit(0, time);
    return time;
}

Presenter::Time Presenter::countSpareMoves(const Wave& striping, Time start)
{
    const int stripes = static_cast<int>(striping.changes.size());
    const int steps = std::max({1, stripes, std::min(m_game.movesLeft().value_or(0), maxCountedMoves)});
    enterPhase("counting", start);
    Time time = start;
    Time end = start;
    for (int i = 0; i < steps; ++i) {
        const Score points = (striping.points * (i + 1) / steps) - (striping.points * i / steps);
        m_progress.spendSpareLimit(1 - (static_cast<qreal>(i + 1) / steps), time);
        if (i < stripes) {
            const CellChange& change = striping.changes[i];
            const Animator::Span flight{time, spareFlightTime};
            m_context.flyFromHeadline(tileArt(change.after), centerOf(change.cell), flight);
            m_context.playSound(Sound::CountIn, flight.end());
            m_announcer.points(points, centerOf(change.cell) - QPointF(0, 0.5), flight.end());
            m_progress.addPoints(points, flight.end());
            end = m_waves.change(change, flight.end() - 60, 0);
            time += stripingInterval;
        } else {
            m_context.playSound(Sound::Count, time);
            m_progress.addPoints(points, time);
            time += payingInterval;
        }
    }
    return std::max(time, end) + 150;
}

Presenter::Time Presenter::animateJump(const Board& shown, Time start)
{
    Time end = start;
    if (shown != m_game.tiles()) {
        enterPhase("clearing", start);
        end = announce(tr("Skipping to the end"), start, 600);
    }
    for (const Cell cell : shown.size()) {
        if (shown[cell] != m_game.tiles()[cell])
            end = std::max(end, m_waves.change({cell, shown[cell], m_game.tiles()[cell]}, start + 300, 0));
    }
    return m_progress.jumpTo(m_game, end);
}

} // namespace tercet::match3
