#include "app/session/gamereader.h"

#include <QDeadlineTimer>

namespace tercet {
namespace {

/// How long it reads before the window has its turn again: about half a frame.
constexpr std::chrono::milliseconds readingTurn{8};

} // namespace

GameReader::GameReader(Solutions solutions) : m_solutions(solutions)
{
    connect(&m_turn, &QTimer::timeout, this, &GameReader::readSome);
}

void GameReader::start(LevelPtr level, const std::vector<ScoreEntry>& entries)
{
    m_level = std::move(level);
    m_entries.assign(entries.begin(), entries.end());
    m_turn.start(0);
}

void GameReader::readSome()
{
    for (const QDeadlineTimer turn(readingTurn); !m_entries.empty() && isRunning() && !turn.hasExpired();) {
        const ScoreEntry entry = std::move(m_entries.front());
        m_entries.pop_front();
        if (const std::optional<Way> way = m_solutions.replayOf(entry, m_level))
            emit read(entry, *way);
    }
    if (m_entries.empty() && isRunning()) {
        m_turn.stop();
        emit finished();
    }
}

} // namespace tercet
