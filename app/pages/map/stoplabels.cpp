#include "app/pages/map/stoplabels.h"

#include "app/widgets/designspace.h"
#include "app/widgets/gamepainter.h"

#include <QPaintEvent>

namespace tercet {
namespace {

constexpr qreal maxStopLabelWidth = 230;

} // namespace

StopLabels::StopLabels(const Theme& theme, QWidget* parent) : QWidget(parent), m_theme(&theme)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void StopLabels::setLabels(std::vector<Label> labels)
{
    update(covered());
    m_labels = std::move(labels);
    update(covered());
}

QRegion StopLabels::covered() const
{
    QRegion region;
    for (const Label& label : m_labels)
        region += DesignSpace::of(*this).pixels(around(label.center, maxStopLabelWidth + 8, 48));
    return region;
}

void StopLabels::paintEvent(QPaintEvent* event)
{
    if (!event->region().intersects(covered()))
        return;
    GamePainter painter(this, *m_theme, DesignSpace::of(*this).unit);
    for (const Label& label : m_labels)
        painter.pill(label.center, label.text, label.tones, 15, maxStopLabelWidth);
}

} // namespace tercet
