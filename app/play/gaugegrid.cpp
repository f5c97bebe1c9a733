#include "app/play/gaugegrid.h"

#include "app/scene/theme.h"

#include <QPainter>

namespace tercet {
namespace {

constexpr int cardHeight = 74;
constexpr int gap = 8;

/// Shrinks the font until the text fits.
void drawFitted(QPainter& painter, const QRectF& line, const QString& text, int pixelSize,
                QFont::Weight weight)
{
    QFont font = painter.font();
    font.setWeight(weight);
    do {
        font.setPixelSize(pixelSize--);
    } while (pixelSize > 8 && QFontMetricsF(font).horizontalAdvance(text) > line.width());
    painter.setFont(font);
    painter.drawText(line, Qt::AlignVCenter, text);
}

} // namespace

void GaugeGrid::setGauges(std::vector<Gauge> gauges)
{
    m_gauges = std::move(gauges);
    setFixedHeight((static_cast<int>((m_gauges.size() + 1) / 2) * (cardHeight + gap)) - gap);
    QStringList spoken;
    for (const Gauge& gauge : m_gauges)
        spoken.append(gauge.label + ' ' + gauge.value);
    setAccessibleName(spoken.join(", "));
    update();
}

void GaugeGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int cardWidth = (width() - gap) / 2;
    for (int i = 0; i < std::ssize(m_gauges); ++i) {
        const bool alone = i % 2 == 0 && i + 1 == std::ssize(m_gauges);
        paintGauge(painter, m_gauges[i],
                   QRect((i % 2) * (cardWidth + gap), (i / 2) * (cardHeight + gap),
                         alone ? width() : cardWidth, cardHeight));
    }
}

void GaugeGrid::paintGauge(QPainter& painter, const Gauge& gauge, const QRectF& card) const
{
    const auto fill = [&](const QRectF& rect, qreal radius, const char* color) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme->color(color));
        painter.drawRoundedRect(rect, radius, radius);
    };
    const auto line = [&](qreal top, qreal height) {
        return QRectF(card.x() + 11, card.y() + top, card.width() - 20, height);
    };

    fill(card, 10, "card");
    if (gauge.progress) {
        QRectF bar = line(56, 6);
        fill(bar, 3, "raised");
        bar.setWidth(bar.width() * std::clamp(*gauge.progress, 0.0, 1.0));
        fill(bar, 3, *gauge.progress >= 1 ? "good" : "highlight");
    }
    painter.setPen(m_theme->color("muted"));
    drawFitted(painter, line(7, 16), gauge.label, 12, QFont::Normal);
    drawFitted(painter, line(51, 16), gauge.note, 12, QFont::Normal);
    painter.setPen(m_theme->color("text"));
    drawFitted(painter, line(23, 28), gauge.value, 23, QFont::Bold);
}

} // namespace tercet
