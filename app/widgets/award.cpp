#include "app/widgets/award.h"

#include "app/scene/theme.h"

#include <QPainter>

namespace tercet {
namespace {

/// From one star to the next, in widths of a star.
constexpr qreal starPitch = 1.1;

} // namespace

qreal awardWidth(Award award, qreal height)
{
    if (award.stars)
        return height * (1 + (2 * starPitch));
    return award.solved ? height : 0;
}

void paintAward(QPainter& painter, const Theme& theme, Award award, const QRectF& where)
{
    const qreal side = where.height();
    const auto paint = [&](int place, Art art) {
        painter.drawPixmap(qRound(where.x() + (place * side * starPitch)), qRound(where.y()),
                           theme.pixmap(art, side, painter.device()->devicePixelRatioF()));
    };
    if (!award.stars && award.solved)
        paint(0, {"tick"});
    for (int star = 0; star < 3 && award.stars; ++star)
        paint(star, {star < *award.stars ? "star" : "star-empty"});
}

} // namespace tercet
