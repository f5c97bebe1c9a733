#include "app/pages/home/modecard.h"

#include "app/pages/home/hometype.h"
#include "app/play/worlds.h"
#include "app/storage/profile.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/widgets.h"

namespace tercet {

ModeCard::ModeCard(const Theme& theme, const ModeUi& mode, QWidget* parent)
    : PaintedButton(theme, parent),
      m_mode(&mode),
      m_cover(mode.cover())
{
    setName(mode.name());
}

void ModeCard::refresh(Profile& profile)
{
    const OpenPackPtr journey = journeyOf(profile, m_mode->rules());
    if (!journey)
        return;
    const ChapterProgress total = progressOn(journey, profile.progress());
    const int next = nextStopOn(profile, journey);
    m_stars = bundledStarsOf(profile, m_mode->rules());
    m_solvedShare = static_cast<qreal>(total.solved) / journey->size();
    m_place = total.solved == journey->size()
                  ? tr("Every level solved")
                  : tr("%1, level %2")
                        .arg(worldOf(*m_mode, chapterOf({journey, next}).value()).name())
                        .arg(next + 1);
    const QString solved = tr("%1 of %2 solved").arg(total.solved).arg(journey->size());
    setToolTip(solved);
    setAccessibleDescription(QStringList{m_place, solved, tr("%n star(s)", nullptr, m_stars)}.join('\n'));
    update();
}

void ModeCard::paintFace(GamePainter& painter, const QRectF& all) const
{
    constexpr qreal hoverLift = 4;
    const QRectF card =
        all.marginsRemoved(GamePainter::cardShadow).translated(0, underMouse() ? -hoverLift : 0);
    painter.card(card);
    paintCover(painter, {card.topLeft(), QSizeF(card.width(), 108)});

    const QRectF row(card.left() + 22, card.top() + 122, card.width() - 44, 32);
    const Lettering figure{.size = homeLargeType, .alignment = Qt::AlignRight, .weight = QFont::Black};
    const QString stars = numberText(m_stars);
    const qreal starsLeft = row.right() - GamePainter::textWidth(stars, figure, unit()) - 32;
    painter.text(row, stars, figure);
    painter.picture({"star"}, {starsLeft + 14, row.center().y() - 1}, 28);
    painter.text({row.topLeft(), QPointF(starsLeft - 4, row.bottom())}, m_mode->name(),
                 {.size = homeLargeType, .alignment = Qt::AlignLeft, .weight = QFont::Black});
    painter.text(row.translated(0, 30), m_place,
                 {.size = homeSmallType, .color = tones::softInk, .alignment = Qt::AlignLeft});
    painter.bar({row.left(), card.top() + 186, row.width(), 14}, m_solvedShare, m_cover.tones);
    if (showsFocus())
        painter.focusRing(card.adjusted(0, 1, 0, 6), 24);
}

void ModeCard::paintCover(GamePainter& painter, const QRectF& header) const
{
    painter.header(header, m_cover.tones);
    const qreal scale = std::min(1.0, header.width() / cardSize.width()) * (underMouse() ? 1.06 : 1);
    for (const Cutout& cutout : m_cover.pictures)
        painter.picture(cutout.art, header.center() + (cutout.center * scale), cutout.side * scale,
                        cutout.degrees);
}

} // namespace tercet
