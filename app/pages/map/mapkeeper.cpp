#include "app/pages/map/mapkeeper.h"

#include "app/widgets/gamepainter.h"

#include <cmath>
#include <numbers>

namespace tercet {
namespace {

/// Lengths are in design units, and times in milliseconds.
constexpr qreal keeperSide = 92;
constexpr qreal strideLength = 46;
constexpr qreal walkTimePerUnit = 4.2;
constexpr qreal minWalkTime = 700;
constexpr qreal maxWalkTime = 2000;
/// Before leaving a stop the keeper jumps for joy, for longer at the end of a chapter.
constexpr int jumpTime = 450;
constexpr int jumpsAtFinale = 3;
/// How high the keeper's middle is above the lane, and above the middle of a stop.
constexpr qreal liftOnLane = 34;
constexpr qreal liftOnStop = 80;
/// Within this distance of a stop the keeper climbs onto it, and within this of an end of the lane fades.
constexpr qreal climbDistance = 70;

} // namespace

MapKeeper::MapKeeper(const Theme& theme, QWidget* parent) : QWidget(parent), m_theme(&theme)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_walk.setStartValue(0.0);
    m_walk.setEndValue(1.0);
    connect(&m_walk, &QVariantAnimation::valueChanged, this, &MapKeeper::follow);
    connect(&m_walk, &QVariantAnimation::finished, this, [this] {
        standOn(m_to);
        if (m_to == laneEnd)
            emit leftLane();
    });
}

void MapKeeper::setLane(const Lane& lane, const DesignSpace& space, qreal scale)
{
    m_lane = lane;
    m_space = space;
    m_scale = scale;
    follow();
}

void MapKeeper::standOn(int stop)
{
    m_walk.stop();
    m_from = m_to = stop;
    m_cheerTime = 0;
    follow();
    show();
}

void MapKeeper::walk(int from, int to)
{
    standOn(from);
    m_to = to;
    m_strides = 0;
    m_cheerTime = jumpTime * (from == laneStart ? 0 : to == laneEnd ? jumpsAtFinale : 1);
    m_walk.setDuration(m_cheerTime +
                       qRound(std::clamp(std::abs(distanceOf(to) - distanceOf(from)) * walkTimePerUnit,
                                         minWalkTime, maxWalkTime)));
    m_walk.start();
}

void MapKeeper::leave()
{
    m_walk.stop();
    m_from = m_to = laneStart;
    hide();
}

qreal MapKeeper::distanceOf(int stop) const
{
    return stop == laneStart ? 0 : stop == laneEnd ? m_lane.length() : m_lane.distanceOf(stop);
}

qreal MapKeeper::distance() const
{
    const qreal share =
        static_cast<qreal>(m_walk.currentTime() - m_cheerTime) / (m_walk.duration() - m_cheerTime);
    return std::lerp(distanceOf(m_from), distanceOf(m_to),
                     QEasingCurve(QEasingCurve::InOutSine).valueForProgress(share));
}

bool MapKeeper::isCheering() const
{
    return isWalking() && m_walk.currentTime() < m_cheerTime;
}

void MapKeeper::follow()
{
    constexpr qreal hopHeight = 9;
    constexpr qreal jumpHeight = 26;
    if (m_lane.points().isEmpty())
        return;
    const qreal strides = std::abs(distance() - distanceOf(m_from)) / strideLength;
    const qreal onStop = std::max(0.0, 1 - std::pow(m_lane.distanceToStop(distance()) / climbDistance, 2));
    const qreal lift = std::lerp(liftOnLane + (hopHeight * std::abs(std::sin(strides * std::numbers::pi))),
                                 liftOnStop, onStop);
    const qreal jump =
        isCheering() ? jumpHeight * std::abs(std::sin(m_walk.currentTime() * std::numbers::pi / jumpTime))
                     : 0;
    const qreal side = (keeperSide + 8) * m_scale;
    m_space.place(*this,
                  around(m_lane.pointAt(distance()) - QPointF(0, (lift + jump) * m_scale), side, side));
    update();
    if (const auto whole = static_cast<int>(strides); std::exchange(m_strides, whole) < whole)
        emit stepped();
}

void MapKeeper::paintEvent(QPaintEvent* /*event*/)
{
    constexpr qreal swayDegrees = 6;
    const qreal unit = m_space.unit * m_scale;
    GamePainter painter(this, *m_theme, unit);
    const QPointF middle = QRectF(rect()).center() / unit;
    const qreal here = distance();
    painter.setOpacity(std::min({1.0, here / climbDistance, (m_lane.length() - here) / climbDistance}));
    if (!isWalking() || isCheering()) {
        painter.picture({isCheering() ? "keeper-cheer" : "keeper-down"}, middle, keeperSide);
        return;
    }
    const QPointF heading = m_lane.pointAt(here + strideLength) - m_lane.pointAt(here - strideLength);
    painter.picture({heading.x() < 0 ? "keeper-left" : "keeper-right"}, middle, keeperSide,
                    swayDegrees * std::sin(here / strideLength * std::numbers::pi));
}

} // namespace tercet
