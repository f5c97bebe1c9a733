#pragma once

#include "app/pages/map/lane.h"
#include "app/widgets/designspace.h"

#include <QVariantAnimation>

namespace tercet {

class Theme;

/// The keeper on the map, who stands on a stop or walks along the lane.
class MapKeeper : public QWidget {
    Q_OBJECT

public:
    /// The ends of the lane, which a walk can have in place of a stop.
    static constexpr int laneStart = -1;
    static constexpr int laneEnd = -2;

    MapKeeper(const Theme& theme, QWidget* parent);

    /// `scale` is that of the stops.
    void setLane(const Lane& lane, const DesignSpace& space, qreal scale);
    /// These two show the keeper. Stops count from 0 in the chapter.
    void standOn(int stop);
    void walk(int from, int to);
    /// Ends a walk without arriving, and hides the keeper.
    void leave();
    [[nodiscard]] bool isWalking() const { return m_walk.state() == QAbstractAnimation::Running; }

signals:
    /// A foot touches the ground.
    void stepped();
    /// A walk to `laneEnd` is over.
    void leftLane();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] qreal distanceOf(int stop) const;
    [[nodiscard]] qreal distance() const;
    [[nodiscard]] bool isCheering() const;
    void follow();

    const Theme* m_theme;
    Lane m_lane;
    DesignSpace m_space;
    qreal m_scale = 1;
    int m_from = laneStart;
    int m_to = laneStart;
    int m_strides = 0;
    /// The milliseconds at the start of `m_walk` for which the keeper stays on the stop.
    int m_cheerTime = 0;
    QVariantAnimation m_walk;
};

} // namespace tercet
