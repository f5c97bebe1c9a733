#pragma once

#include "app/play/adviser.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace tercet {
class Attempt;
}

namespace tercet::match3 {

/// Whether all that has happened is that the countdown recorded some time.
[[nodiscard]] bool onlyTimePassed(const Attempt& attempt, BoardChange change);

/// Turns the player's thinking time in a timed game into recorded moves. It starts with the first
/// swap, stands while a move is shown, and pauses when the player leaves.
class Countdown : public QObject {
    Q_OBJECT

public:
    explicit Countdown(Attempt& attempt);

    /// Whether there is a clock to pause.
    [[nodiscard]] bool isUnderWay() const;
    [[nodiscard]] bool isPaused() const { return m_paused && isUnderWay(); }
    void setPaused(bool paused);

    [[nodiscard]] bool isShowingMove() const { return m_showingMove; }
    void setShowingMove(bool showing);

    /// Records the time so far. That may end the game.
    void recordTime();

signals:
    void pauseChanged();

private:
    void update();

    Attempt* m_attempt;
    bool m_paused;
    bool m_showingMove = false;
    QElapsedTimer m_sinceRecorded;
    QTimer m_tick;
};

} // namespace tercet::match3
