#include "app/pages/map/startally.h"

#include "app/widgets/gamepainter.h"

namespace tercet {

StarTally::StarTally(const Theme& theme, QWidget* parent) : PaintedButton(theme, parent) {}

void StarTally::setStars(const ChapterProgress& chapter, const ChapterProgress& journey)
{
    m_chapterStars = QStringLiteral("%1 / %2").arg(chapter.stars).arg(chapter.maxStars);
    m_journeyStars = tr("%1 in all").arg(journey.stars);
    setName(tr("Stars: %1 in this chapter, %2 of %3 in all")
                .arg(m_chapterStars)
                .arg(journey.stars)
                .arg(journey.maxStars));
    setToolTip(text());
    update();
}

void StarTally::paintFace(GamePainter& painter, const QRectF& all) const
{
    const QRectF body = all.adjusted(3, 3, -3, -3);
    const qreal radius = body.height() / 2;
    painter.glass(body, radius);
    if (underMouse())
        painter.box(body, radius, tones::rgb(0xffffff, 36));
    painter.picture({"star"}, {body.left() + 34, body.center().y() - 1}, 44);
    const QRectF line(body.left() + 62, body.top() + 7, body.width() - 78, 28);
    painter.text(line, m_chapterStars, {.size = 22, .color = tones::white, .weight = QFont::Black});
    painter.text(line.translated(0, 23), m_journeyStars, {.size = 14, .color = tones::gold.light});
    if (showsFocus())
        painter.focusRing(body, radius);
}

} // namespace tercet
