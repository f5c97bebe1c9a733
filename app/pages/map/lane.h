#pragma once

#include "app/scene/world.h"

#include <QTransform>

namespace tercet {

/// The lane of a map as it lies on the page, with a stop for each level of a chapter. A place on it is a
/// distance from its start.
class Lane {
public:
    Lane() = default;
    /// As many levels as the map has stops stand on those. Any other number is spread evenly from its first
    /// stop to its last.
    Lane(const WorldMap& map, const QTransform& placement, int levels);

    [[nodiscard]] const QPolygonF& points() const { return m_points; }
    [[nodiscard]] qreal length() const { return m_distances.back(); }
    [[nodiscard]] QPointF pointAt(qreal distance) const;

    [[nodiscard]] qreal distanceOf(int stop) const { return m_stops[stop]; }
    [[nodiscard]] QPointF pointOf(int stop) const { return pointAt(m_stops[stop]); }
    /// Along the lane, to the nearest stop.
    [[nodiscard]] qreal distanceToStop(qreal distance) const;
    /// The least straight distance between two stops that follow each other; infinite if there is only one.
    [[nodiscard]] qreal leastGap() const;

private:
    QPolygonF m_points;
    /// Of each point, and of each stop.
    std::vector<qreal> m_distances{0};
    std::vector<qreal> m_stops;
};

} // namespace tercet
