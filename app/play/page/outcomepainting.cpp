#include "app/play/page/outcomepainting.h"

#include "app/widgets/designspace.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>

namespace tercet {
namespace {

struct FigureText {
    Q_DECLARE_TR_FUNCTIONS(ResultCard)
};

void paintPlacing(GamePainter& painter, const Outcome::Placing& placing, const QRectF& row)
{
    constexpr std::array medals{"medal-gold", "medal-silver", "medal-bronze"};
    if (placing.isThisGame)
        painter.box(row, 12, tones::rgb(0xfff0ae), tones::gold.mid, 2.5);
    const QRectF number(row.left() + 4, row.top(), 40, row.height());
    if (std::cmp_less_equal(placing.place, medals.size()))
        painter.picture({medals[placing.place - 1]}, number.center(), 30);
    painter.text(number, QString::number(placing.place), {.size = 15});
    painter.text(row.adjusted(50, 0, -122, 0), placing.player, {.size = 17, .alignment = Qt::AlignLeft});
    painter.text({row.right() - 118, row.top(), 108, row.height()}, numberText(placing.score),
                 {.size = 18, .alignment = Qt::AlignRight, .weight = QFont::Black});
}

} // namespace

void paintAwardArch(GamePainter& painter, Award award, const QRectF& rect, qreal arrived)
{
    const QEasingCurve landing(QEasingCurve::OutBack);
    painter.glow(rect.center(), 0.8 * rect.height(), tones::rgb(0xffe27a, 190));
    if (!award.stars) {
        painter.picture({"tick"}, rect.center(), 110, 0, landing.valueForProgress(arrived));
        return;
    }
    for (int star = 0; star < 3; ++star) {
        const qreal offset = star - 1;
        const QPointF center = rect.center() + QPointF(116 * offset, (20 * std::abs(offset)) - 8);
        const qreal side = star == 1 ? 124 : 98;
        const qreal progress = star < *award.stars ? std::clamp(arrived - star, 0.0, 1.0) : 0;
        if (progress < 1)
            painter.star(center, side, false, 14 * offset);
        if (progress <= 0)
            continue;
        // It comes down from the viewer, and lands with a flash.
        painter.glow(center, side * (0.5 + progress), tones::rgb(0xfff6c0, qRound(255 * (1 - progress))));
        painter.setOpacity(std::min(1.0, 4 * progress));
        painter.star(center, side, true, (14 * offset) - (50 * (1 - progress) * (1 - progress)),
                     2.2 - (1.2 * landing.valueForProgress(progress)));
        painter.setOpacity(1);
    }
}

void paintCounters(GamePainter& painter, const Outcome& outcome, const QRectF& rect, qreal progress)
{
    const auto paintFigure = [&](const QRectF& place, const QString& name, Score amount) {
        const Score shown = progress < 1 ? std::llround(static_cast<qreal>(amount) * progress) : amount;
        painter.caption({place.left(), place.top(), place.width(), 20}, name);
        painter.text(place.adjusted(0, 20, 0, -4), numberText(shown), {.size = 46, .weight = QFont::Black});
    };
    const qreal first = rect.width() * (outcome.counters.measured < 1000 ? 0.5 : 0.62);
    paintFigure({rect.topLeft(), QSizeF(first, rect.height())}, outcome.measureName,
                outcome.counters.measured);
    paintFigure(rect.adjusted(first, 0, 0, 0), FigureText::tr("Moves"), outcome.counters.moves);
}

QString chestText(const Outcome::Chest& chest)
{
    return chest.chapter.isChestOpen() ? FigureText::tr("You have earned the chest!")
                                       : FigureText::tr("%n more star(s) to the chest", nullptr,
                                                        chest.chapter.chestStars() - chest.chapter.stars);
}

void paintChest(GamePainter& painter, const Outcome::Chest& chest, const QRectF& rect, qreal progress)
{
    const bool isOpen = chest.chapter.isChestOpen() && progress >= 1;
    const QRectF words = rect.adjusted(80, 0, -18, 0);
    const qreal stars = chest.starsBefore + ((chest.chapter.stars - chest.starsBefore) * progress);
    painter.hollow(rect, 18);
    if (isOpen)
        painter.box(rect, 18, tones::rgb(0xfff6cc), tones::gold.mid, 3);
    painter.picture({isOpen ? "chest-open" : "chest"}, {rect.left() + 42, rect.center().y()}, 56);
    painter.text({words.left(), words.top() + 9, words.width(), 24}, chestText(chest),
                 {.alignment = Qt::AlignLeft});
    painter.bar({words.left(), words.top() + 38, words.width(), 14},
                stars / std::max(1, chest.chapter.chestStars()), tones::gold);
}

void paintTopTen(GamePainter& painter, const std::vector<Outcome::Placing>& placings, const QRectF& rect)
{
    constexpr qreal headerHeight = 60;
    constexpr qreal rowHeight = 37;
    constexpr std::size_t places = 10;
    const QRectF header(rect.topLeft(), QSizeF(rect.width(), headerHeight));
    painter.card(rect, 28);
    painter.header(header, tones::plum, 28);
    painter.text(header, FigureText::tr("Top ten"),
                 {.size = 25, .color = tones::white, .weight = QFont::Black, .edge = tones::plum.dark});
    // An eleventh row is for a game that is further down. Without one, the ten share its height.
    const qreal pitch = rowHeight * (places + 1) / static_cast<qreal>(std::max(places, placings.size()));
    QRectF row(rect.left() + 14, header.bottom() + 12, rect.width() - 28, rowHeight - 2);
    for (std::size_t i = 0; i < std::max(places, placings.size()); ++i, row.translate(0, pitch)) {
        if (i < placings.size()) {
            paintPlacing(painter, placings[i], row);
        } else {
            painter.text({row.left() + 4, row.top(), 40, row.height()}, QString::number(i + 1),
                         {.size = 17, .color = tones::cream.dark});
            painter.box(around(row.center() + QPointF(20, 0), row.width() - 60, 2), 1, tones::rgb(0xecd8b4));
        }
    }
}

} // namespace tercet
