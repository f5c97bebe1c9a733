#pragma once

#include "app/pages/calendar/dailyresult.h"
#include "app/widgets/paintedbutton.h"

namespace tercet {

/// A day of the month, with a place for each mode's puzzle. It leaves the arrow keys to the page.
class DayButton final : public PaintedButton {
    Q_OBJECT

public:
    DayButton(const Theme& theme, QWidget* parent);

    [[nodiscard]] QDate day() const { return m_day; }
    /// A day after `today` is disabled.
    void setDay(QDate day, QDate today, std::vector<DailyResult> results);

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override;
    void keyPressEvent(QKeyEvent* event) override;
    /// The page checks the day that is chosen.
    void nextCheckState() override {}

private:
    void paintResults(GamePainter& painter, const QRectF& row) const;

    QDate m_day;
    bool m_isToday = false;
    std::vector<DailyResult> m_results;
};

/// Starts one mode's puzzle of the chosen day.
class PuzzleButton final : public PaintedButton {
    Q_OBJECT

public:
    PuzzleButton(const Theme& theme, const ModeUi& mode, QWidget* parent);

    [[nodiscard]] const ModeUi& mode() const { return *m_result.mode; }
    /// `streak` is the mode's own, or 0 to show none.
    void setResult(DailyResult result, int streak, bool isBeingMade);

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override;

private:
    DailyResult m_result;
};

} // namespace tercet
