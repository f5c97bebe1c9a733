#pragma once

#include "app/pages/calendar/dailystarter.h"
#include "app/pages/titledpage.h"

#include <QDate>

namespace tercet {

class DayButton;
class PuzzleButton;
class Session;

/// The calendar of daily puzzles: a month with what was won in it, and the puzzles of the day that is chosen.
class CalendarPage : public TitledPage {
    Q_OBJECT

public:
    CalendarPage(const Services& services, Session& session);

    [[nodiscard]] QDate chosenDay() const { return m_chosen; }

protected:
    void layOut(const Frame& frame) override;
    void paintBody(GamePainter& painter, const Frame& frame) const override;
    void enter() override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// A day that has not come yet gives today.
    void choose(QDate day);
    void refresh();
    void refreshDays();
    void refreshPuzzles();
    void focusFirstOpenPuzzle();
    void paintMonth(GamePainter& painter, const QRectF& card) const;
    void paintStreak(GamePainter& painter, const QRectF& card) const;
    void paintDay(GamePainter& painter, const QRectF& card) const;
    [[nodiscard]] QString streakText() const;

    DailyStarter m_starter;
    QDate m_today = QDate::currentDate();
    QDate m_chosen = m_today;
    int m_streak = 0;
    /// Of the month on show, up to today.
    int m_puzzlesWon = 0;
    int m_puzzlesOffered = 0;
    GameButton* m_toToday;
    GameButton* m_earlier;
    GameButton* m_later;
    /// For the 1st to the 31st.
    std::vector<DayButton*> m_days;
    std::vector<PuzzleButton*> m_puzzles;
};

} // namespace tercet
