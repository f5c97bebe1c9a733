#include "app/scene/ruler.h"

#include "app/scene/theme.h"
#include "app/scene/tones.h"

#include <QPainter>

#include <cmath>

namespace tercet {

Ruler::Ruler(const Theme& theme, Qt::Orientation orientation, QWidget* parent)
    : QWidget(parent),
      m_theme(&theme),
      m_orientation(orientation)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Ruler::setReading(const Reading& reading)
{
    if (std::exchange(m_reading, reading) != reading)
        update();
}

void Ruler::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int fontPixels = 11;
    constexpr qreal radius = 7;
    constexpr qreal labelGap = 3;
    const auto& [labels, origin, cell, lit] = m_reading;
    if (labels.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont lettering = font();
    lettering.setPixelSize(fontPixels);
    lettering.setWeight(QFont::Bold);
    painter.setFont(lettering);
    const auto plate = [&](const QRectF& rect, const QColor& color) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme->tinted(color));
        painter.drawRoundedRect(rect, radius, radius);
    };
    plate(rect(), tones::rgb(tones::glass.rgb(), 225));

    const bool isAcross = m_orientation == Qt::Horizontal;
    const auto longest = std::max(labels.front().size(), labels.back().size());
    const qreal needed =
        labelGap +
        (isAcross ? QFontMetricsF(lettering).horizontalAdvance(QString(longest, 'H')) : fontPixels);
    const auto every = static_cast<int>(std::ceil(needed / cell));
    const auto placeOf = [&](int index, qreal length) {
        const qreal start = m_reading.origin + ((index + 0.5) * m_reading.cell) - (length / 2);
        return isAcross ? QRectF(start, 0, length, thickness) : QRectF(0, start, thickness, length);
    };
    painter.setPen(m_theme->tinted(tones::pale));
    for (int index = 0; index < labels.size(); index += every) {
        if (std::abs(index - lit) >= every || lit < 0)
            painter.drawText(placeOf(index, needed), Qt::AlignCenter | Qt::TextDontClip, labels[index]);
    }
    if (lit >= 0 && lit < labels.size()) {
        const QRectF place = placeOf(lit, std::max(cell, needed + labelGap));
        plate(place, tones::white);
        painter.setPen(m_theme->tinted(tones::night));
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, labels[lit]);
    }
}

} // namespace tercet
