#pragma once

#include <QEasingCurve>
#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <functional>
#include <map>

namespace tercet {

/// Plays tweens and actions that are scheduled on its own clock. It knows nothing of the game, and its
/// timer runs only while something is scheduled.
class Animator : public QObject {
    Q_OBJECT

public:
    /// Milliseconds at normal speed.
    using Time = qreal;

    struct Span {
        Time start = 0;
        Time length = 0;

        [[nodiscard]] Time end() const { return start + length; }
    };

    Animator();

    [[nodiscard]] Time now() const { return m_now; }
    /// When the board will be at rest, which is when the next move's animation starts.
    [[nodiscard]] Time restTime() const { return std::max(m_now, m_restTime); }
    [[nodiscard]] bool atRest() const { return m_now >= m_restTime; }
    /// Whether even the effects, which do not hold up the board, have ended.
    [[nodiscard]] bool idle() const
    {
        return m_scheduled.empty() && m_running.empty() && m_lingering.empty();
    }
    /// Says that the board is not at rest before `time`.
    void holdUntil(Time time);

    /// `apply` is called with the eased progress, and last with exactly 1.
    void tween(Span span, QEasingCurve::Type easing, std::function<void(qreal)> apply);
    /// Runs after the tweens that end by then. Things at one time run in the order they were added.
    void at(Time time, std::function<void()> action);
    /// A linear tween that starts now and is never fast-forwarded, for what is only there to be seen or read.
    void linger(Time length, std::function<void(qreal)> apply);

    /// A factor on the clock, such as the speed of a replay.
    void setSpeed(qreal speed) { m_speed = speed; }
    /// The player's settings: a further factor on the clock, and whether to leave out decorative motion.
    void setMotion(qreal pace, bool reducesMotion)
    {
        m_pace = pace;
        m_reducesMotion = reducesMotion;
    }
    [[nodiscard]] bool reducesMotion() const { return m_reducesMotion; }
    /// Speeds up, so that the board comes to rest within that many real milliseconds. The default is short
    /// enough not to delay the next move, and long enough for the eye to follow.
    void fastForward(Time within = 120);
    /// Whether it is fast-forwarding too quickly for single events to be told apart.
    [[nodiscard]] bool isSkipping() const;
    /// Moves the clock on by real milliseconds, as the timer does.
    void advance(qreal milliseconds);
    /// Drops all that is scheduled, without running it.
    void clear();

signals:
    void cameToRest();

private:
    struct Tween {
        Span span;
        QEasingCurve easing;
        std::function<void(qreal)> apply;
    };

    struct Lingering {
        Time length = 0;
        std::function<void(qreal)> apply;
        Time age = 0;
    };

    void startFrames();
    void ageLingering(Time time);
    void runUntil(Time time);
    void endTweens(Time time);

    std::multimap<Time, Tween> m_scheduled;
    std::vector<Tween> m_running;
    std::vector<Lingering> m_lingering;
    Time m_now = 0;
    Time m_restTime = 0;
    Time m_fastForwardUntil = 0;
    qreal m_fastForwardSpeed = 1;
    qreal m_speed = 1;
    qreal m_pace = 1;
    bool m_reducesMotion = false;
    QTimer m_frameTimer;
    QElapsedTimer m_sinceFrame;
};

} // namespace tercet
