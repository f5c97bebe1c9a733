#pragma once

#include "app/play/lesson.h"

#include <QPolygonF>

#include <chrono>

namespace tercet {

class GamePainter;

/// The hand of a lesson, which makes its gesture again and again. Places are in design units.
class LessonHand {
public:
    /// `path` has at least one point.
    LessonHand(Lesson::Gesture gesture, QPolygonF path) : m_gesture(gesture), m_path(std::move(path)) {}

    /// All that it ever paints on.
    [[nodiscard]] QRectF bounds() const;
    /// Without a `time` since it appeared, it stands still.
    void paint(GamePainter& painter, std::optional<std::chrono::milliseconds> time) const;

private:
    struct Pose {
        QPointF fingertip;
        /// Each from 0 to 1: how far the finger is down, and how far the ring of a press has spread.
        qreal pressure = 0;
        qreal ripple = 0;
        qreal opacity = 1;
    };

    [[nodiscard]] Pose poseAt(std::chrono::milliseconds time) const;
    [[nodiscard]] QPointF along(qreal share) const;
    void paintArrow(GamePainter& painter) const;

    Lesson::Gesture m_gesture;
    QPolygonF m_path;
};

} // namespace tercet
