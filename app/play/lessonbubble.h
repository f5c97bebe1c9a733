#pragma once

#include "app/play/lesson.h"
#include "app/widgets/designspace.h"

namespace tercet {

class GamePainter;

/// The sentence of a lesson, on a cream card with a tail. Places are in design units.
class LessonBubble {
public:
    /// It stands clear of the first of `subjects` beside which the page has room, and points at that. For a
    /// button, it stands at the side.
    LessonBubble(const Lesson& lesson, const DesignSpace& space, const std::vector<QRectF>& subjects);

    [[nodiscard]] QRectF rect() const { return m_rect; }
    void paint(GamePainter& painter) const;

private:
    void paintTail(GamePainter& painter) const;

    QString m_text;
    Art m_art;
    QRectF m_rect;
    /// What the tail points at.
    QPointF m_target;
};

} // namespace tercet
