#pragma once

#include <QEasingCurve>
#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <functional>
#include <map>

namespace tercet {

/// Plays back what has been scheduled on its own clock, in milliseconds at normal speed. It knows
/// nothing of the game, and its timer runs only while something is scheduled.
class Animator : public QObject {
    Q_OBJECT

public:
    using Time = qreal;

    struct Span {
        Time start = 0;
        Time length = 0;

        [[nodiscard]] Time end() const { return start + length; }
    };

    Animator();

    [[nodiscard]] Time now() const { return m_now; }
    /// When the board will be at rest, which is when the next move's animation starts.
    [[nodiscard]] Time restTime() const { return std::max(m_now, m_rest); }
    [[nodiscard]] bool atRest() const { return m_now >= m_rest; }
    /// Whether even the effects, which do not hold up the board, have ended.
    [[nodiscard]] bool idle() const { return m_waiting.empty() && m_running.empty(); }
    void holdUntil(Time time);

    /// `apply` is called with the eased progress, and last with exactly 1.
    void tween(Span span, QEasingCurve::Type easing, std::function<void(qreal)> apply);
    /// Runs after the tweens that end by then. Things at one time run in the order they were added.
    void at(Time time, std::function<void()> action);

    void setSpeed(qreal speed) { m_speed = speed; }
    /// The player's choices: a factor on every speed, and whether to leave out all motion that is only
    /// ornament.
    void setMotion(qreal pace, bool calm)
    {
        m_pace = pace;
        m_calm = calm;
    }
    [[nodiscard]] bool reducesMotion() const { return m_calm; }
    /// Plays what holds up the board now within `within` real milliseconds.
    void fastForward(Time within = 120);
    /// Goes on by real milliseconds, as the timer does.
    void advance(qreal milliseconds);
    /// Forgets all that is scheduled.
    void clear();

signals:
    void cameToRest();

private:
    struct Tween {
        Span span;
        QEasingCurve easing;
        std::function<void(qreal)> apply;
    };

    void runUntil(Time time);
    void endTweens(Time time);

    std::multimap<Time, Tween> m_waiting;
    std::vector<Tween> m_running;
    Time m_now = 0;
    Time m_rest = 0;
    Time m_hurryUntil = 0;
    qreal m_hurrySpeed = 1;
    qreal m_speed = 1;
    qreal m_pace = 1;
    bool m_calm = false;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
};

} // namespace tercet
