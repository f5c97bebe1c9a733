#include "app/pages/awards/medal.h"

#include "app/files/qttext.h"
#include "app/pages/datetext.h"
#include "app/widgets/designspace.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/widgets.h"

namespace tercet {
namespace {

Art rosetteOf(Medal medal)
{
    switch (medal) {
    case Medal::Bronze: return {"medal-bronze"};
    case Medal::Silver: return {"medal-silver"};
    case Medal::Gold: break;
    }
    return {"medal-gold"};
}

void paintProgressRing(GamePainter& painter, const QRectF& ring, qreal share)
{
    // Qt's arcs are in sixteenths of a degree, anticlockwise from the right.
    constexpr int fullTurn = 360 * 16;
    const qreal width = ring.width() / 10;
    painter.box(ring, ring.width() / 2, tones::cream.mid, tones::rgb(0xe3c79c), width);
    if (share <= 0)
        return;
    painter.setPen(QPen(painter.tinted(tones::plum.mid), width, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(ring, fullTurn / 4, -std::max(1, qRound(share * fullTurn)));
}

} // namespace

void paintMedal(GamePainter& painter, const AchievementProgress& progress, QPointF center, qreal side)
{
    const Art picture{progress.achievement->picture};
    const QRectF face = around(center, 0.64 * side, 0.64 * side);
    if (progress.isEarned()) {
        painter.picture(rosetteOf(progress.achievement->medal), center, side);
        painter.box(face, face.width() / 2, painter.shading(face, tones::indigo.light, tones::indigo.mid));
        painter.picture(picture, center, 0.5 * side);
        return;
    }
    paintProgressRing(painter, around(center, 0.76 * side, 0.76 * side), progress.share());
    painter.box(face, face.width() / 2, tones::slate.light);
    const qreal opacity = painter.opacity();
    painter.setOpacity(0.5 * opacity);
    painter.picture(picture, center, 0.5 * side);
    painter.setOpacity(opacity);
}

QString AchievementText::title(const Achievement& achievement)
{
    return translated(achievement.title);
}

QString AchievementText::task(const Achievement& achievement)
{
    return translated(achievement.task).replace("%1", numberText(achievement.target));
}

QString AchievementText::metal(Medal medal)
{
    switch (medal) {
    case Medal::Bronze: return tr("Bronze medal");
    case Medal::Silver: return tr("Silver medal");
    case Medal::Gold: break;
    }
    return tr("Gold medal");
}

QString AchievementText::standing(const AchievementProgress& progress)
{
    if (progress.isEarned())
        return tr("Earned on %1").arg(DateText::full(progress.date.toLocalTime().date()));
    if (progress.achievement->target == 1)
        return tr("Not earned yet");
    return tr("%1 of %2").arg(numberText(progress.reached), numberText(progress.achievement->target));
}

} // namespace tercet
