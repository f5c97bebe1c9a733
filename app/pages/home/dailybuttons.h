#pragma once

#include "app/widgets/paintedbutton.h"

namespace tercet {

class ModeUi;

/// The flame with the streak in it, and how many of today's puzzles are won.
class StreakButton : public PaintedButton {
    Q_OBJECT

public:
    StreakButton(const Theme& theme, QWidget* parent);

    void setStreak(int days);
    void setStatus(const QString& status);

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override;

private:
    void describe();

    int m_days = 0;
    QString m_status;
};

/// One mode's puzzle of today.
class DailyButton : public PaintedButton {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Open, BeingMade, Won };

    DailyButton(const Theme& theme, const ModeUi& mode, QWidget* parent);

    [[nodiscard]] const ModeUi& mode() const { return *m_mode; }
    void setState(State state);

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override;

private:
    const ModeUi* m_mode;
    State m_state = State::Open;
};

} // namespace tercet
