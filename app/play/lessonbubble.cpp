#include "app/play/lessonbubble.h"

#include "app/widgets/gamepainter.h"

namespace tercet {
namespace {

const Lettering bubbleLettering{.size = 20, .alignment = Qt::AlignLeft, .weight = QFont::Bold};
constexpr qreal bubblePadding = 14;
constexpr qreal bubbleArtSide = 56;
constexpr qreal bubbleTextLeft = (2 * bubblePadding) + bubbleArtSide;
constexpr qreal maxBubbleText = 440;
constexpr qreal tailLength = 14;

QSizeF bubbleSizeFor(const QString& text, qreal unit)
{
    // The room to spare keeps rounding from breaking a line.
    constexpr qreal slack = 6;
    qreal width = std::min(maxBubbleText, GamePainter::textWidth(text, bubbleLettering, unit) + slack);
    const qreal height = GamePainter::paragraphHeight(text, width, bubbleLettering, unit);
    // The least width that needs no further line makes the lines about equally long.
    constexpr qreal step = 16;
    while (width > 2 * step &&
           GamePainter::paragraphHeight(text, width - step, bubbleLettering, unit) <= height)
        width -= step;
    return {bubbleTextLeft + width + bubblePadding + slack,
            std::max(bubbleArtSide, height) + (2 * bubblePadding)};
}

} // namespace

LessonBubble::LessonBubble(const Lesson& lesson, const DesignSpace& space,
                           const std::vector<QRectF>& subjects)
    : m_text(lesson.text),
      m_art(lesson.art),
      m_rect({}, bubbleSizeFor(lesson.text, space.unit))
{
    const QRectF page = QRectF({}, space.size).adjusted(8, 4, -8, -8);
    const QSizeF half = m_rect.size() / 2;
    const QSizeF away = half + QSizeF(tailLength, tailLength);
    for (const QRectF& subject : subjects) {
        m_target = subject.center();
        const qreal x =
            std::max(page.left() + half.width(), std::min(m_target.x(), page.right() - half.width()));
        const qreal y =
            std::max(page.top() + half.height(), std::min(m_target.y(), page.bottom() - half.height()));
        const std::array<QPointF, 2> beside{
            {{subject.left() - away.width(), y}, {subject.right() + away.width(), y}}};
        const std::array<QPointF, 2> aboveOrBelow{
            {{x, subject.top() - away.height()}, {x, subject.bottom() + away.height()}}};
        for (const QPointF center : lesson.command.isEmpty() ? aboveOrBelow : beside) {
            m_rect.moveCenter(center);
            if (page.adjusted(-1, -1, 1, 1).contains(m_rect))
                return;
        }
    }
    m_rect.moveCenter({page.center().x(), page.top() + half.height()});
}

void LessonBubble::paintTail(GamePainter& painter) const
{
    // It keeps off the rounded corners.
    constexpr qreal inset = 34;
    const QRectF inner = m_rect.adjusted(inset, inset, -inset, -inset);
    QPointF root(std::clamp(m_target.x(), inner.left(), inner.right()),
                 std::clamp(m_target.y(), inner.top(), inner.bottom()));
    QPointF outward;
    if (m_target.y() < m_rect.top() || m_target.y() > m_rect.bottom())
        outward.setY(m_target.y() < m_rect.top() ? -1 : 1);
    else
        outward.setX(m_target.x() < m_rect.left() ? -1 : 1);
    root += outward * (inset - 3);
    const QPointF across = outward.transposed() * tailLength;
    painter.setPen(Qt::NoPen);
    painter.setBrush(painter.shading(m_rect, tones::cream.light, tones::cream.mid));
    painter.drawPolygon(QPolygonF({root - across, root + (outward * (tailLength + 5)), root + across}));
}

void LessonBubble::paint(GamePainter& painter) const
{
    painter.card(m_rect, 22);
    paintTail(painter);
    const QRectF tile = around({m_rect.left() + bubblePadding + (bubbleArtSide / 2), m_rect.center().y()},
                               bubbleArtSide, bubbleArtSide);
    painter.box(tile, 14, tones::indigo.mid, tones::indigo.dark);
    painter.picture(m_art, tile.center(), bubbleArtSide - 10);
    painter.paragraph(m_rect.adjusted(bubbleTextLeft, bubblePadding / 2, -bubblePadding, -bubblePadding / 2),
                      m_text, bubbleLettering);
}

} // namespace tercet
