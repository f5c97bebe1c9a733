#include "app/modes/sokoban/deadlockwatch.h"

#include "app/session/attempt.h"
#include "core/sokoban/game.h"

#include <QCoreApplication>

namespace tercet::sokoban {
namespace {

QString explanation(Deadlock::Kind kind)
{
    switch (kind) {
    case Deadlock::Kind::DeadSquare:
        return QCoreApplication::translate("Sokoban", "From there the marked box can never reach a goal.");
    case Deadlock::Kind::Frozen:
        return QCoreApplication::translate("Sokoban", "The marked boxes are stuck for good.");
    case Deadlock::Kind::NoGoalLeft:
        return QCoreApplication::translate("Sokoban", "The marked boxes can reach too few goals.");
    case Deadlock::Kind::SealedArea:
        return QCoreApplication::translate("Sokoban", "The marked boxes seal off part of the board.");
    }
    return {};
}

bool isLost(const tercet::Game& any)
{
    const auto& game = gameAs<Game>(any);
    return findDeadlock(game.layout(), game.position()).has_value();
}

} // namespace

void DeadlockWatch::update()
{
    const auto& game = gameAs<Game>(m_attempt->game());
    if (std::exchange(m_pushes, game.counters().measured) == game.counters().measured)
        return;
    m_deadlock = findDeadlock(game.layout(), game.position());
    m_lostFromTheStart = m_deadlock && isLost(*m_attempt->history().gameAt(0));
}

void DeadlockWatch::forget()
{
    m_pushes.reset();
    m_deadlock.reset();
}

void DeadlockWatch::forgetIfStale()
{
    if (m_pushes != m_attempt->game().counters().measured)
        forget();
}

std::span<const Cell> DeadlockWatch::boxes() const
{
    return m_deadlock ? m_deadlock->boxes : std::span<const Cell>{};
}

std::optional<Advice> DeadlockWatch::advice() const
{
    if (!m_deadlock)
        return std::nullopt;
    if (m_lostFromTheStart)
        return Advice{QCoreApplication::translate("Sokoban", "This level cannot be solved. %1")
                          .arg(explanation(m_deadlock->kind))};
    return Advice{QCoreApplication::translate("Sokoban", "Deadlock. %1").arg(explanation(m_deadlock->kind)),
                  QCoreApplication::translate("Sokoban", "Undo the mistake"),
                  [this] { m_attempt->seek(m_attempt->history().lastCursorBefore(isLost)); }};
}

} // namespace tercet::sokoban
