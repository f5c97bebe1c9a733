#pragma once

#include "app/scene/tones.h"
#include "app/widgets/award.h"
#include "app/widgets/paintedbutton.h"

namespace tercet {

/// What the map shows of one level.
struct Stop {
    /// From 1, in the whole journey.
    int number = 0;
    QString title;
    Award award;
    bool isNext = false;
    bool isFinale = false;
    bool isHard = false;
    /// Its colour once it is solved.
    Tones accent;
};

/// A level on the map.
class StopButton : public PaintedButton {
    Q_OBJECT

public:
    StopButton(const Theme& theme, QWidget* parent);

    void setStop(const Stop& stop);
    [[nodiscard]] const Stop& stop() const { return m_stop; }
    /// Of its disc at full size, in design units.
    [[nodiscard]] qreal radius() const;
    /// From the middle of its disc to the foot of that, or of the mark of a hard level.
    [[nodiscard]] qreal reachBelow() const;
    /// Puts the middle of its disc at `center`. On a crowded lane `scale` is less than 1.
    void standAt(const DesignSpace& space, QPointF center, qreal scale);
    /// Whether the player points at it, with the mouse or the keyboard.
    [[nodiscard]] bool isPointedAt() const { return underMouse() || showsFocus(); }

signals:
    void pointedAtChanged();

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override;
    bool event(QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Tones faceTones() const;
    void paintAwardAbove(GamePainter& painter, QPointF center) const;

    Stop m_stop;
};

} // namespace tercet
