#include "app/scene/animator.h"

#include <algorithm>

namespace tercet {

Animator::Animator()
{
    constexpr std::chrono::milliseconds frameTime{16};
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(frameTime);
    connect(&m_frameTimer, &QTimer::timeout, this,
            [this] { advance(static_cast<qreal>(m_sinceFrame.restart())); });
}

void Animator::holdUntil(Time time)
{
    m_restTime = std::max(m_restTime, time);
    at(time, [] {});
}

void Animator::tween(Span span, QEasingCurve::Type easing, std::function<void(qreal)> apply)
{
    m_scheduled.emplace(span.start, Tween{span, easing, std::move(apply)});
    startFrames();
}

void Animator::linger(Time length, std::function<void(qreal)> apply)
{
    apply(0);
    m_lingering.push_back({length, std::move(apply)});
    startFrames();
}

void Animator::startFrames()
{
    if (!m_frameTimer.isActive()) {
        m_sinceFrame.start();
        m_frameTimer.start();
    }
}

void Animator::at(Time time, std::function<void()> action)
{
    tween({time, 0}, QEasingCurve::Linear, [action = std::move(action)](qreal /*progress*/) { action(); });
}

void Animator::fastForward(Time within)
{
    m_fastForwardSpeed =
        std::max(m_now < m_fastForwardUntil ? m_fastForwardSpeed : 0, (restTime() - m_now) / within);
    m_fastForwardUntil = restTime();
}

bool Animator::isSkipping() const
{
    constexpr qreal maxFollowableSpeed = 8;
    return m_now < m_fastForwardUntil && m_fastForwardSpeed > maxFollowableSpeed;
}

void Animator::advance(qreal milliseconds)
{
    const bool wasMoving = !atRest();
    const Time step = milliseconds * m_speed * m_pace;
    ageLingering(step);
    Time time = m_now + step;
    if (m_now < m_fastForwardUntil)
        time = std::max(time, std::min(m_fastForwardUntil, m_now + (milliseconds * m_fastForwardSpeed)));
    runUntil(time);
    if (idle())
        m_frameTimer.stop();
    if (wasMoving && atRest())
        emit cameToRest();
}

void Animator::ageLingering(Time time)
{
    for (Lingering& tween : m_lingering) {
        tween.age += time;
        tween.apply(std::min(1.0, tween.age / tween.length));
    }
    std::erase_if(m_lingering, [](const Lingering& tween) { return tween.age / tween.length >= 1; });
}

void Animator::runUntil(Time time)
{
    // However long the frame, all starts and ends in it happen in their order.
    while (!m_scheduled.empty() && m_scheduled.begin()->first <= time) {
        Tween next = std::move(m_scheduled.extract(m_scheduled.begin()).mapped());
        if (next.span.start > m_now)
            endTweens(next.span.start);
        if (next.span.length > 0)
            m_running.push_back(std::move(next));
        else
            next.apply(1);
    }
    endTweens(time);
    for (const Tween& tween : m_running)
        tween.apply(tween.easing.valueForProgress((time - tween.span.start) / tween.span.length));
}

void Animator::endTweens(Time time)
{
    // Sums of the same lengths in another order may differ in the last bit.
    constexpr Time tolerance = 1e-4;
    m_now = time;
    std::erase_if(m_running, [&](const Tween& tween) {
        const bool ends = tween.span.end() <= time + tolerance;
        if (ends)
            tween.apply(1);
        return ends;
    });
}

void Animator::clear()
{
    m_scheduled.clear();
    m_running.clear();
    m_lingering.clear();
    m_restTime = m_fastForwardUntil = m_now;
    m_frameTimer.stop();
}

} // namespace tercet
