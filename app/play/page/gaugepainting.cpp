#include "app/play/page/gaugepainting.h"

#include "app/widgets/designspace.h"
#include "app/widgets/gamepainter.h"

#include <QCoreApplication>

namespace tercet {
namespace {

struct GaugeText {
    Q_DECLARE_TR_FUNCTIONS(Gauges)
};

constexpr qreal goalChipHeight = 58;
constexpr qreal noteHeight = 18;
constexpr Lettering noteLettering{.size = 14, .color = tones::softInk, .weight = QFont::Bold};

QRectF band(const QRectF& rect, qreal top, qreal height)
{
    return {rect.left(), rect.top() + top, rect.width(), height};
}

Lettering aligned(Lettering lettering, Qt::Alignment alignment)
{
    lettering.alignment = alignment;
    return lettering;
}

void paintGoal(GamePainter& painter, const Gauge& gauge, const QRectF& rect, qreal flash)
{
    const QRectF chip = band(rect, 4, goalChipHeight);
    painter.hollow(chip, 18);
    if (flash > 0) {
        painter.setOpacity(std::min(1.0, 2 * flash));
        painter.box(chip, 18, tones::rgb(0xfff6cc), tones::gold.mid, 3);
        painter.setOpacity(1);
    }
    paintGoalPicture(painter, gauge.art, goalPictureCenter(rect), 47, 1 + (0.25 * flash));
    const QRectF words = chip.adjusted(64, 0, -12, 0);
    const Lettering figure{.size = 26, .alignment = Qt::AlignLeft, .weight = QFont::Black};
    if (gauge.value.isEmpty()) {
        painter.text(words.adjusted(0, 0, -38, 0), GaugeText::tr("Done"),
                     {.size = 22, .alignment = Qt::AlignLeft, .weight = QFont::Black});
        painter.picture({"tick"}, {words.right() - 16, words.center().y()}, 36);
        return;
    }
    // A long figure takes the place of the words.
    constexpr int longFigure = 6;
    const QRectF line = band(words, 6, 32);
    painter.text(line, gauge.value, figure);
    if (gauge.value.size() < longFigure)
        painter.text(line.adjusted((16.0 * static_cast<qreal>(gauge.value.size())) + 6, 2, 0, 2),
                     gauge.note.isEmpty() ? GaugeText::tr("to go") : gauge.note,
                     aligned(noteLettering, Qt::AlignRight));
    painter.bar(band(words, 41, 9), gauge.progress.value_or(0), tones::blue);
}

void paintMeter(GamePainter& painter, const Gauge& gauge, const QRectF& rect)
{
    painter.caption(band(rect, 8, 20), gauge.label);
    painter.text(band(rect, 30, 38), gauge.value, {.size = 32, .weight = QFont::Black});
    qreal top = 70;
    if (gauge.progress) {
        const QRectF bar = band(rect, top + 12, 16).adjusted(2, 0, gauge.starMarks.empty() ? -2 : -14, 0);
        painter.bar(bar, *gauge.progress, tones::gold);
        for (const qreal mark : gauge.starMarks)
            painter.star({bar.left() + (mark * bar.width()), bar.center().y() - 1}, 32,
                         *gauge.progress >= mark);
        top += 42;
    }
    painter.text(band(rect, top, noteHeight), gauge.note, noteLettering);
}

void paintStarLimit(GamePainter& painter, const Gauge& gauge, const QRectF& rect)
{
    const bool isLost = gauge.progress.value_or(0) > 1;
    for (int star = 0; star < gauge.stars; ++star)
        painter.star({rect.left() + 16 + (24 * star), rect.center().y()}, 24, !isLost);
    painter.setOpacity(isLost ? 0.5 : 1);
    painter.text(rect.adjusted(82, 0, -4, 0), gauge.value, {.size = 17, .alignment = Qt::AlignRight});
    painter.setOpacity(1);
}

void paintRow(GamePainter& painter, const Gauge& gauge, const QRectF& rect)
{
    constexpr qreal labelShare = 0.48;
    const QRectF line = band(rect, 2, 30).adjusted(4, 0, -4, 0);
    const qreal labelWidth = labelShare * line.width();
    painter.text({line.topLeft(), QSizeF(labelWidth, line.height())}, gauge.label,
                 {.color = tones::softInk, .alignment = Qt::AlignLeft});
    painter.text(line.adjusted(labelWidth, 0, 0, 0), gauge.value,
                 {.size = 20, .alignment = Qt::AlignRight, .weight = QFont::Black});
    if (gauge.progress)
        painter.bar(band(line, 31, 12), *gauge.progress, tones::gold);
    painter.text(band(line, gauge.progress ? 46 : 28, noteHeight), gauge.note,
                 aligned(noteLettering, Qt::AlignRight));
}

} // namespace

qreal gaugeHeight(const Gauge& gauge)
{
    const qreal note = gauge.note.isEmpty() ? 0 : noteHeight;
    switch (gauge.kind) {
    case Gauge::Kind::Headline: return 122 + note;
    case Gauge::Kind::Goal: return goalChipHeight + 8;
    case Gauge::Kind::Meter: return 74 + (gauge.progress ? 42 : 0) + note;
    case Gauge::Kind::StarLimit: return 34;
    case Gauge::Kind::Row: break;
    }
    return 33 + (gauge.progress ? 18 : 0) + note;
}

void paintGauge(GamePainter& painter, const Gauge& gauge, const QRectF& rect, qreal flash)
{
    switch (gauge.kind) {
    case Gauge::Kind::Goal: paintGoal(painter, gauge, rect, flash); break;
    case Gauge::Kind::Meter: paintMeter(painter, gauge, rect); break;
    case Gauge::Kind::StarLimit: paintStarLimit(painter, gauge, rect); break;
    case Gauge::Kind::Headline:
    case Gauge::Kind::Row: paintRow(painter, gauge, rect); break;
    }
}

void paintHeadline(GamePainter& painter, const Gauge& gauge, const QRectF& rect, qreal flash)
{
    const Tones& tones = gauge.isUrgent ? tones::coral : tones::blue;
    const QRectF inner = rect.adjusted(14, 0, -14, 0);
    painter.header(rect, tones);
    painter.text(band(inner, 14, 24), gauge.label.toUpper(),
                 {.size = 15, .color = tones::white, .weight = QFont::Black, .edge = tones.dark});
    painter.text(band(inner, 110, noteHeight), gauge.note,
                 {.size = 15, .color = tones::white, .edge = tones.dark});
    const qreal swell = 1 + (0.3 * flash);
    painter.save();
    painter.translate(rect.center().x(), rect.top() + 74);
    painter.scale(swell, swell);
    painter.text(around({}, inner.width(), 70), gauge.value,
                 {.size = 64, .color = tones::white, .weight = QFont::Black, .edge = tones.dark});
    painter.restore();
}

QPointF goalPictureCenter(const QRectF& rect)
{
    return {rect.left() + (goalChipHeight / 2), rect.center().y()};
}

void paintGoalPicture(GamePainter& painter, Art art, QPointF center, qreal side, qreal scale)
{
    painter.box(around(center, side, side), 0.28 * side, tones::indigo.mid);
    painter.picture(art, center, 0.85 * side, 0, scale);
}

void paintStars(GamePainter& painter, Award award, QPointF left, qreal side)
{
    const QPointF first = left + QPointF(side / 2, 0);
    if (!award.stars && award.solved)
        painter.picture({"tick"}, first, side);
    for (int star = 0; star < 3 && award.stars; ++star)
        painter.star(first + QPointF(star * side, 0), side, star < *award.stars);
}

qreal starsWidth(Award award, qreal side)
{
    if (award.stars)
        return 3 * side;
    return award.solved ? side : 0;
}

QString spokenText(const Gauge& gauge)
{
    if (gauge.kind == Gauge::Kind::StarLimit)
        return spokenText(Award{.solved = true, .stars = gauge.stars}) + ' ' + gauge.value;
    const bool isDone = gauge.kind == Gauge::Kind::Goal && gauge.value.isEmpty();
    return QString("%1 %2 %3")
        .arg(gauge.label, isDone ? GaugeText::tr("Done") : gauge.value, gauge.note)
        .trimmed();
}

QString spokenText(Award award)
{
    if (award.stars)
        return GaugeText::tr("%n star(s)", nullptr, *award.stars);
    return award.solved ? GaugeText::tr("Solved") : QString();
}

} // namespace tercet
