#include "app/session/autosaver.h"

#include "app/session/attempt.h"
#include "app/storage/saves.h"

namespace tercet {
namespace {

using namespace std::chrono_literals;

/// A burst of moves is saved once. A longer delay means fewer writes, and more moves lost to a crash.
constexpr auto saveDelay = 250ms;
/// While the player only thinks, the clock on disk falls at most this far behind.
constexpr auto maxUnsavedTime = 4500ms;

} // namespace

Autosaver::Autosaver(Attempt& attempt, Saves& saves)
    : m_attempt(&attempt),
      m_saves(&saves),
      m_savedClock(attempt.clock())
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(saveDelay);
    connect(&m_delay, &QTimer::timeout, this, &Autosaver::flush);
    // Further moves do not put the save off, so steady play is saved too.
    connect(&attempt, &Attempt::changed, this, [this] {
        m_unsaved = true;
        if (!m_delay.isActive())
            m_delay.start();
    });
    connect(&attempt, &Attempt::clockTicked, this, [this] {
        if (m_attempt->clock() - m_savedClock > maxUnsavedTime)
            flush();
    });
}

Autosaver::~Autosaver()
{
    flush();
}

void Autosaver::flush()
{
    if (!m_unsaved && m_attempt->clock() == m_savedClock)
        return;
    m_attempt->recordTime();
    m_savedClock = m_attempt->history().branch().clock;
    const Saves::Change change =
        std::exchange(m_unsaved, false) ? Saves::Change::Game : Saves::Change::ClockOnly;
    const std::optional<History> own = m_attempt->ownHistory();
    m_saves->store(own ? *own : m_attempt->history(), m_attempt->info(), change);
}

} // namespace tercet
