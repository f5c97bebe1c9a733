#include "app/play/gaugegrid.h"

#include "app/scene/theme.h"

#include <QPainter>

#include <cmath>

namespace tercet {
namespace {

constexpr int cardHeight = 74;
constexpr int thinHeight = 30;
constexpr int gap = 8;

/// Shrinks the font until the text fits.
void drawFitted(QPainter& painter, const QRectF& line, const QString& text, int pixelSize,
                QFont::Weight weight, Qt::Alignment alignment = Qt::AlignLeft)
{
    QFont font = painter.font();
    font.setWeight(weight);
    do {
        font.setPixelSize(pixelSize--);
    } while (pixelSize > 8 && QFontMetricsF(font).horizontalAdvance(text) > line.width());
    painter.setFont(font);
    painter.drawText(line, (Qt::AlignVCenter | alignment).toInt(), text);
}

} // namespace

void GaugeGrid::setGauges(std::vector<Gauge> gauges)
{
    m_gauges = std::move(gauges);
    setFixedHeight(m_gauges.empty() ? 0 : cards().back().bottom() + 1);
    QStringList spoken;
    for (const Gauge& gauge : m_gauges)
        spoken.append(gauge.label + ' ' + gauge.value);
    setAccessibleName(spoken.join(", "));
    update();
}

/// A gauge with pictures takes a whole row, and a bare figure that is left over takes a thin one.
std::vector<QRect> GaugeGrid::cards() const
{
    std::vector<QRect> cards;
    const int half = (width() - gap) / 2;
    for (std::size_t i = 0; i < m_gauges.size(); ++i) {
        const int top = cards.empty() ? 0 : cards.back().bottom() + 1 + gap;
        const Gauge& gauge = m_gauges[i];
        if (i + 1 < m_gauges.size()) {
            cards.insert(cards.end(),
                         {QRect(0, top, half, cardHeight), QRect(width() - half, top, half, cardHeight)});
            ++i;
        } else {
            cards.emplace_back(0, top, width(),
                               gauge.note.isEmpty() && !gauge.progress ? thinHeight : cardHeight);
        }
    }
    return cards;
}

void GaugeGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> places = cards();
    for (std::size_t i = 0; i < m_gauges.size(); ++i)
        paintGauge(painter, m_gauges[i], places[i]);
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
    painter.setPen(m_theme->color("text"));
    if (card.height() == thinHeight) {
        drawFitted(painter, line(0, thinHeight), gauge.value, 16, QFont::Bold, Qt::AlignRight);
        painter.setPen(m_theme->color("muted"));
        drawFitted(painter, line(0, thinHeight), gauge.label, 12, QFont::Normal);
        return;
    }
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
