#include "app/widgets/starrow.h"

#include "app/scene/theme.h"

#include <QPainter>

namespace tercet {
namespace {

/// From one star to the next, in widths of a star.
constexpr qreal starPitch = 1.1;
/// The pixels around the stars, into which they overshoot as they arrive.
constexpr int starRowMargin = 2;
constexpr int millisecondsPerStar = 260;

} // namespace

qreal awardWidth(Award award, qreal height)
{
    if (award.stars)
        return height * (1 + (2 * starPitch));
    return award.solved ? height : 0;
}

void paintAward(QPainter& painter, const Theme& theme, Award award, const QRectF& where, qreal shown)
{
    const qreal side = where.height();
    const qreal ratio = painter.device()->devicePixelRatioF();
    const int earned = award.stars.value_or(award.solved ? 1 : 0);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int i = 0; i < (award.stars ? 3 : earned); ++i) {
        const QRectF square(qRound(where.x() + (i * side * starPitch)), qRound(where.y()), side, side);
        if (award.stars)
            painter.drawPixmap(square.topLeft(), theme.pixmap({"star-empty"}, side, ratio));
        if (i >= earned)
            continue;
        const QPixmap pixmap = theme.pixmap({award.stars ? "star" : "tick"}, side, ratio);
        QRectF grown({}, square.size() *
                             QEasingCurve(QEasingCurve::OutBack).valueForProgress((shown * earned) - i));
        grown.moveCenter(square.center());
        painter.drawPixmap(grown, pixmap, pixmap.rect());
    }
}

StarRow::StarRow(const Theme& theme, int starSize) : m_theme(&theme), m_starSize(starSize)
{
    m_arrival.setStartValue(0.0);
    m_arrival.setEndValue(1.0);
    connect(&m_arrival, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    setAward({});
}

void StarRow::setAward(Award award)
{
    m_award = award;
    setFixedSize(qRound(awardWidth(award, m_starSize)) + (2 * starRowMargin),
                 m_starSize + (2 * starRowMargin));
    if (award.stars)
        setAccessibleName(tr("%n star(s)", nullptr, *award.stars));
    else
        setAccessibleName(award.solved ? tr("Solved") : QString());
    update();
}

void StarRow::reveal()
{
    m_arrival.stop();
    m_arrival.setDuration(millisecondsPerStar * std::max(1, m_award.stars.value_or(1)));
    m_arrival.start();
}

void StarRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const bool arriving = m_arrival.state() == QAbstractAnimation::Running;
    paintAward(painter, *m_theme, m_award, QRectF(starRowMargin, starRowMargin, width(), m_starSize),
               arriving ? m_arrival.currentValue().toReal() : 1);
}

} // namespace tercet
