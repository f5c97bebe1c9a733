#include "app/modes/match3/countdown.h"

#include "app/play/modeui.h"
#include "app/session/attempt.h"
#include "core/match3/game.h"

namespace tercet::match3 {

bool onlyTimePassed(const Attempt& attempt, BoardChange change)
{
    const History& history = attempt.history();
    return change == BoardChange::Advanced && attempt.game().status() == Status::Playing &&
           unpack(history.branch().moves[history.cursor() - 1]).kind == Action::Kind::Wait;
}

Countdown::Countdown(Attempt& attempt) : m_attempt(&attempt), m_paused(isUnderWay())
{
    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, &Countdown::recordTime);
    connect(&attempt, &Attempt::playerLeft, this, [this] { setPaused(true); });
    connect(&attempt, &Attempt::jumped, this, [this] {
        m_sinceRecorded.invalidate();
        setPaused(true);
    });
}

bool Countdown::isUnderWay() const
{
    return m_attempt->game().isTimed() && m_attempt->acceptsMoves() && m_attempt->game().counters().moves > 0;
}

void Countdown::setPaused(bool paused)
{
    recordTime();
    const bool was = isPaused();
    m_paused = paused && isUnderWay();
    update();
    if (isPaused() != was)
        emit pauseChanged();
}

void Countdown::setShowingMove(bool showing)
{
    m_showingMove = showing;
    update();
}

void Countdown::recordTime()
{
    if (m_sinceRecorded.isValid() && m_sinceRecorded.elapsed() > 0) {
        const std::chrono::milliseconds time(std::min<qint64>(m_sinceRecorded.restart(), 60'000));
        m_attempt->play(pack({.kind = Action::Kind::Wait, .time = time}));
    }
    update();
}

void Countdown::update()
{
    if (!isUnderWay() || m_paused || m_showingMove) {
        m_sinceRecorded.invalidate();
        m_tick.stop();
        return;
    }
    if (!m_sinceRecorded.isValid())
        m_sinceRecorded.start();
    // Each whole second is recorded, so a save is never behind by more.
    const qint64 left =
        gameAs<Game>(m_attempt->game()).timeLeft().value_or(std::chrono::milliseconds(1)).count();
    m_tick.start(static_cast<int>(std::max<qint64>(1, ((left - 1) % 1000) + 1 - m_sinceRecorded.elapsed())));
}

} // namespace tercet::match3
