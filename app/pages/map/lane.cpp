#include "app/pages/map/lane.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <limits>

namespace tercet {

Lane::Lane(const WorldMap& map, const QTransform& placement, int levels) : m_points(placement.map(map.lane))
{
    for (qsizetype index = 1; index < m_points.size(); ++index)
        m_distances.push_back(m_distances.back() + QLineF(m_points[index - 1], m_points[index]).length());
    const qreal first = m_distances[map.stops.front()];
    const qreal last = m_distances[map.stops.back()];
    for (int level = 0; level < levels; ++level) {
        // A single level is a finale, and stands by the chest.
        const qreal share = levels > 1 ? static_cast<qreal>(level) / (levels - 1) : 1;
        m_stops.push_back(levels == std::ssize(map.stops) ? m_distances[map.stops[level]]
                                                          : std::lerp(first, last, share));
    }
}

QPointF Lane::pointAt(qreal distance) const
{
    const auto after = std::ranges::upper_bound(m_distances, distance) - m_distances.begin();
    if (after == 0 || after == m_points.size())
        return after == 0 ? m_points.front() : m_points.back();
    const qreal share = (distance - m_distances[after - 1]) / (m_distances[after] - m_distances[after - 1]);
    return QLineF(m_points[after - 1], m_points[after]).pointAt(share);
}

qreal Lane::distanceToStop(qreal distance) const
{
    qreal nearest = std::numeric_limits<qreal>::infinity();
    for (const qreal stop : m_stops)
        nearest = std::min(nearest, std::abs(stop - distance));
    return nearest;
}

qreal Lane::leastGap() const
{
    qreal least = std::numeric_limits<qreal>::infinity();
    for (int stop = 1; stop < std::ssize(m_stops); ++stop)
        least = std::min(least, QLineF(pointOf(stop - 1), pointOf(stop)).length());
    return least;
}

} // namespace tercet
