#include "app/scene/animator.h"

#include <algorithm>

namespace tercet {

Animator::Animator()
{
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this,
            [this] { advance(static_cast<qreal>(m_sinceFrame.restart())); });
}

void Animator::holdUntil(Time time)
{
    m_rest = std::max(m_rest, time);
    at(time, [] {});
}

void Animator::tween(Span span, QEasingCurve::Type easing, std::function<void(qreal)> apply)
{
    m_waiting.emplace(span.start, Tween{span, easing, std::move(apply)});
    if (!m_frames.isActive()) {
        m_sinceFrame.start();
        m_frames.start();
    }
}

void Animator::at(Time time, std::function<void()> action)
{
    tween({time, 0}, QEasingCurve::Linear, [action = std::move(action)](qreal /*progress*/) { action(); });
}

void Animator::fastForward(Time within)
{
    m_hurrySpeed = std::max(m_now < m_hurryUntil ? m_hurrySpeed : 0, (restTime() - m_now) / within);
    m_hurryUntil = restTime();
}

void Animator::advance(qreal milliseconds)
{
    const bool wasMoving = !atRest();
    Time time = m_now + (milliseconds * m_speed * m_pace);
    if (m_now < m_hurryUntil)
        time = std::max(time, std::min(m_hurryUntil, m_now + (milliseconds * m_hurrySpeed)));
    runUntil(time);
    if (idle())
        m_frames.stop();
    if (wasMoving && atRest())
        emit cameToRest();
}

void Animator::runUntil(Time time)
{
    // However long the frame, all starts and ends in it happen in their order.
    while (!m_waiting.empty() && m_waiting.begin()->first <= time) {
        Tween next = std::move(m_waiting.extract(m_waiting.begin()).mapped());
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
    constexpr Time slack = 1e-4;
    m_now = time;
    std::erase_if(m_running, [&](const Tween& tween) {
        const bool ends = tween.span.end() <= time + slack;
        if (ends)
            tween.apply(1);
        return ends;
    });
}

void Animator::clear()
{
    m_waiting.clear();
    m_running.clear();
    m_rest = m_hurryUntil = m_now;
    m_frames.stop();
}

} // namespace tercet
