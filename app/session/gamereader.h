#pragma once

#include "app/session/solutions.h"

#include <QTimer>

#include <deque>

namespace tercet {

/// Reads the moves of a level's stored games a few at a time, so that hundreds of them leave the window
/// alive.
class GameReader : public QObject {
    Q_OBJECT

public:
    explicit GameReader(Solutions solutions);

    /// Takes the place of what was still to be read. The signals come later, from the event loop.
    void start(LevelPtr level, const std::vector<ScoreEntry>& entries);
    /// Leaves out the games that are still to be read.
    void skipRest() { m_entries.clear(); }
    /// The same, without `finished`.
    void cancel() { m_turn.stop(); }
    [[nodiscard]] bool isRunning() const { return m_turn.isActive(); }

signals:
    /// For each game that can be read, in their order.
    void read(const tercet::ScoreEntry& entry, const tercet::Way& way);
    void finished();

private:
    void readSome();

    Solutions m_solutions;
    LevelPtr m_level;
    std::deque<ScoreEntry> m_entries;
    QTimer m_turn;
};

} // namespace tercet
