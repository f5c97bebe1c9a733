#include "app/scene/route.h"

#include "app/scene/sprite.h"

#include <QLineF>

#include <cmath>
#include <numeric>

namespace tercet {
namespace {

/// The size of a sprite as it goes into an edge or comes out of one.
constexpr qreal scaleAtEdge = 0.2;

} // namespace

QPointF stepOf(Direction direction)
{
    const Cell step = Cell{} + direction;
    return {static_cast<qreal>(step.x), static_cast<qreal>(step.y)};
}

QPointF edgeOf(Cell cell, Direction side)
{
    return centerOf(cell) + (stepOf(side) / 2);
}

qreal Route::Leg::length() const
{
    return QLineF(from, to).length();
}

Route Route::entering(Cell cell, Direction heading, int cells)
{
    Route route(cell);
    route.m_legs.push_back({.from = centerOf(cell) - (stepOf(heading) * cells),
                            .to = centerOf(cell),
                            .clip = QRectF(cell.x, cell.y, 1, 1)});
    return route;
}

Route Route::emerging(Cell cell, Direction heading, int cells)
{
    const QPointF edge = edgeOf(cell, opposite(heading));
    Route route(cell);
    route.m_legs = {{.from = centerOf(cell) - (stepOf(heading) * cells), .to = edge, .clip = QRectF()},
                    {.from = edge, .to = centerOf(cell), .firstScale = scaleAtEdge}};
    return route;
}

void Route::goTo(Cell cell)
{
    m_legs.push_back({centerOf(m_end), centerOf(cell)});
    m_end = cell;
}

void Route::jumpTo(Direction leaving, Cell cell, Direction arriving)
{
    m_legs.push_back({.from = centerOf(m_end), .to = edgeOf(m_end, leaving), .lastScale = scaleAtEdge});
    m_legs.push_back(
        {.from = edgeOf(cell, opposite(arriving)), .to = centerOf(cell), .firstScale = scaleAtEdge});
    m_end = cell;
}

qreal Route::length() const
{
    return std::accumulate(m_legs.begin(), m_legs.end(), 0.0,
                           [](qreal sum, const Leg& leg) { return sum + leg.length(); });
}

void Route::place(Sprite& sprite, qreal progress) const
{
    qreal distance = progress * length();
    auto leg = m_legs.begin();
    for (; leg != m_legs.end() && distance >= leg->length(); ++leg)
        distance -= leg->length();
    const bool hasArrived = progress >= 1 || leg == m_legs.end();
    const qreal share = hasArrived ? 1 : distance / leg->length();
    // Most routes need neither, and each change has the sprite painted again.
    if (const std::optional<QRectF> clip = hasArrived ? std::nullopt : leg->clip; clip != sprite.clip())
        sprite.setClip(clip);
    if (const qreal scale = hasArrived ? 1 : std::lerp(leg->firstScale, leg->lastScale, share);
        scale != sprite.scale())
        sprite.setScale(scale);
    sprite.setPosition(hasArrived ? centerOf(m_end) : leg->from + ((leg->to - leg->from) * share));
}

} // namespace tercet
