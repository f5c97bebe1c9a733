#include "app/pages/calendar/calendarpage.h"

#include "app/pages/calendar/calendarbuttons.h"
#include "app/pages/datetext.h"
#include "app/play/modeui.h"
#include "app/storage/dailies.h"
#include "app/storage/profile.h"
#include "app/widgets/gamebutton.h"
#include "app/widgets/gamepainter.h"

#include <QKeyEvent>
#include <QLocale>

namespace tercet {
namespace {

constexpr int daysInWeek = 7;
constexpr int maxDaysInMonth = 31;
constexpr int firstCalendarYear = 2000;
constexpr qreal calendarHeaderHeight = 76;

struct CalendarCards {
    QRectF month;
    QRectF streak;
    QRectF day;

    explicit CalendarCards(const QRectF& body)
        : month(body.adjusted(0, 0, -414, 0)),
          streak(month.right() + 24, body.top(), 390, 150),
          day(streak.bottomLeft() + QPointF(0, 24), body.bottomRight())
    {
    }
};

QRectF dayGridIn(const QRectF& monthCard)
{
    return monthCard.adjusted(14, calendarHeaderHeight + 40, -14, -12);
}

QDate firstOfMonth(QDate day)
{
    return {day.year(), day.month(), 1};
}

/// The first day of the week in which the month begins.
QDate firstInGrid(QDate day)
{
    const QDate first = firstOfMonth(day);
    return first.addDays(-((first.dayOfWeek() - QLocale().firstDayOfWeek() + daysInWeek) % daysInWeek));
}

/// Null for a key that leads to no day.
QDate dayAfterKey(int key, QDate day)
{
    switch (key) {
    case Qt::Key_Left: return day.addDays(-1);
    case Qt::Key_Right: return day.addDays(1);
    case Qt::Key_Up: return day.addDays(-daysInWeek);
    case Qt::Key_Down: return day.addDays(daysInWeek);
    case Qt::Key_PageUp: return day.addMonths(-1);
    case Qt::Key_PageDown: return day.addMonths(1);
    case Qt::Key_Home: return QDate::currentDate();
    default: return {};
    }
}

} // namespace

CalendarPage::CalendarPage(const Services& services, Session& session)
    : TitledPage(services, tr("Daily puzzles"), "sky"),
      m_starter(session),
      m_toToday(new GameButton(services.theme, GameButton::Shape::Glass, tones::plum, {"calendar"},
                               tr("Today"), this)),
      m_earlier(new GameButton(services.theme, GameButton::Shape::Disc, tones::blue, {"glyph-back"},
                               tr("Previous month"), this)),
      m_later(new GameButton(services.theme, GameButton::Shape::Disc, tones::blue, {"glyph-forward"},
                             tr("Next month"), this))
{
    while (std::ssize(m_days) < maxDaysInMonth) {
        auto* const button = m_days.emplace_back(new DayButton(services.theme, this));
        connect(button, &DayButton::clicked, this, [this, button] { choose(button->day()); });
    }
    for (const ModeUi* const mode : modesWithDailies(services.modes)) {
        auto* const button = m_puzzles.emplace_back(new PuzzleButton(services.theme, *mode, this));
        connect(button, &PuzzleButton::clicked, this,
                [this, mode] { m_starter.start(mode->rules(), m_chosen); });
    }
    connect(m_toToday, &GameButton::clicked, this, [this] { choose(QDate::currentDate()); });
    connect(m_earlier, &GameButton::clicked, this, [this] { choose(m_chosen.addMonths(-1)); });
    connect(m_later, &GameButton::clicked, this, [this] { choose(m_chosen.addMonths(1)); });
    connect(&m_starter, &DailyStarter::changed, this, &CalendarPage::refreshPuzzles);
    connect(&services.profile, &Profile::progressChanged, this, [this] {
        if (isVisible())
            refresh();
    });
    refresh();
}

void CalendarPage::enter()
{
    // One who left the page on today comes back to today, also after midnight.
    choose(m_chosen == m_today ? QDate::currentDate() : m_chosen);
}

void CalendarPage::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_starter.cancel();
}

void CalendarPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isVisible() && m_today != QDate::currentDate())
        enter();
}

void CalendarPage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (const QDate day = dayAfterKey(key, m_chosen); day.isValid()) {
        choose(day);
        focusProxy()->setFocus(Qt::TabFocusReason);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (focusProxy()->hasFocus())
            focusFirstOpenPuzzle();
        else
            event->ignore();
    } else {
        event->ignore();
    }
}

void CalendarPage::focusFirstOpenPuzzle()
{
    const auto open = std::ranges::find_if(m_puzzles, [this](const PuzzleButton* button) {
        return !DailyResult::of(services().profile, button->mode(), m_chosen).isWon();
    });
    if (!m_puzzles.empty())
        (open != m_puzzles.end() ? *open : m_puzzles.front())->setFocus(Qt::TabFocusReason);
}

void CalendarPage::choose(QDate day)
{
    m_today = QDate::currentDate();
    const QDate chosen = std::min(std::max(day, QDate(firstCalendarYear, 1, 1)), m_today);
    if (std::exchange(m_chosen, chosen) != chosen)
        m_starter.cancel();
    refresh();
}

void CalendarPage::refresh()
{
    m_streak = streakOf(services().profile, m_today);
    setAccessibleDescription(streakText());
    refreshDays();
    refreshPuzzles();
    m_toToday->setVisible(m_chosen != m_today);
    m_earlier->setEnabled(m_chosen.addMonths(-1).year() >= firstCalendarYear);
    m_later->setEnabled(firstOfMonth(m_chosen) < firstOfMonth(m_today));
    layOut(frame());
    update();
}

void CalendarPage::refreshDays()
{
    const bool hasKeyboard = qobject_cast<DayButton*>(focusWidget()) != nullptr;
    m_puzzlesWon = m_puzzlesOffered = 0;
    QDate day = firstOfMonth(m_chosen);
    for (DayButton* const button : m_days) {
        const bool isInMonth = day.month() == m_chosen.month();
        std::vector<DailyResult> results;
        if (isInMonth && day <= m_today) {
            for (const PuzzleButton* const puzzle : m_puzzles)
                results.push_back(DailyResult::of(services().profile, puzzle->mode(), day));
        }
        m_puzzlesOffered += static_cast<int>(results.size());
        m_puzzlesWon += static_cast<int>(std::ranges::count_if(results, &DailyResult::isWon));
        button->setDay(day, m_today, std::move(results));
        button->setVisible(isInMonth);
        button->setChecked(day == m_chosen);
        // Tab stops once in the month.
        button->setFocusPolicy(day == m_chosen ? Qt::StrongFocus : Qt::ClickFocus);
        day = day.addDays(1);
    }
    setFocusProxy(m_days[m_chosen.day() - 1]);
    if (hasKeyboard)
        focusProxy()->setFocus();
}

void CalendarPage::refreshPuzzles()
{
    Profile& profile = services().profile;
    for (PuzzleButton* const button : m_puzzles) {
        const Mode& mode = button->mode().rules();
        button->setResult(DailyResult::of(profile, button->mode(), m_chosen),
                          m_chosen == m_today ? streakOf(profile, mode, m_today) : 0,
                          m_starter.pendingMode() == &mode);
    }
}

void CalendarPage::layOut(const Frame& frame)
{
    const CalendarCards cards(frame.body);
    frame.space.place(*m_toToday, frame.bar.adjusted(frame.bar.width() - 150, 0, 0, 0));
    frame.space.place(*m_earlier, {cards.month.topLeft() + QPointF(14, 7), GameButton::discSize});
    frame.space.place(*m_later, {cards.month.topRight() + QPointF(-78, 7), GameButton::discSize});

    const QDate first = firstInGrid(m_chosen);
    const qint64 weeks = (first.daysTo(firstOfMonth(m_chosen).addMonths(1)) + daysInWeek - 1) / daysInWeek;
    const QRectF grid = dayGridIn(cards.month);
    const QSizeF cell(grid.width() / daysInWeek, grid.height() / static_cast<qreal>(weeks));
    for (DayButton* const button : m_days) {
        const auto [week, weekday] = std::div(static_cast<int>(first.daysTo(button->day())), daysInWeek);
        button->place(frame.space,
                      {grid.topLeft() + QPointF(weekday * cell.width(), week * cell.height()), cell});
    }

    QRectF row = cards.day.adjusted(12, calendarHeaderHeight + 10, -12, -76);
    row.setHeight(row.height() / std::max(3.0, static_cast<qreal>(m_puzzles.size())));
    for (PuzzleButton* const button : m_puzzles) {
        button->place(frame.space, row);
        row.translate(0, row.height());
    }
}

void CalendarPage::paintBody(GamePainter& painter, const Frame& frame) const
{
    const CalendarCards cards(frame.body);
    paintMonth(painter, cards.month);
    paintStreak(painter, cards.streak);
    paintDay(painter, cards.day);
}

void CalendarPage::paintMonth(GamePainter& painter, const QRectF& card) const
{
    const QRectF header(card.topLeft(), QSizeF(card.width(), calendarHeaderHeight));
    painter.card(card);
    painter.header(header, tones::plum);
    painter.text(header, DateText::month(m_chosen),
                 {.size = 30, .color = tones::white, .weight = QFont::Black, .edge = tones::plum.dark});
    const QRectF grid = dayGridIn(card);
    const QRectF name(grid.left(), grid.top() - 30, grid.width() / daysInWeek, 28);
    for (int weekday = 0; weekday < daysInWeek; ++weekday)
        painter.caption(name.translated(weekday * name.width(), 0),
                        DateText::weekday(firstInGrid(m_chosen).addDays(weekday)));
}

QString CalendarPage::streakText() const
{
    return m_streak > 0 ? tr("%n day(s) in a row", nullptr, m_streak) : tr("Start a streak");
}

void CalendarPage::paintStreak(GamePainter& painter, const QRectF& card) const
{
    painter.card(card);
    painter.setOpacity(m_streak > 0 ? 1 : 0.45);
    painter.picture({"flame"}, {card.left() + 62, card.center().y()}, 104);
    painter.setOpacity(1);
    const QRectF line(card.left() + 120, card.top() + 24, card.width() - 142, 36);
    painter.text(line, streakText(), {.size = 28, .alignment = Qt::AlignLeft, .weight = QFont::Black});
    painter.text(
        line.translated(0, 38), tr("%1 of %2 won this month").arg(m_puzzlesWon).arg(m_puzzlesOffered),
        {.size = 17, .color = tones::softInk, .alignment = Qt::AlignLeft, .weight = QFont::DemiBold});
    painter.bar({line.left(), line.top() + 78, line.width(), 18},
                static_cast<qreal>(m_puzzlesWon) / std::max(1, m_puzzlesOffered), tones::gold);
}

void CalendarPage::paintDay(GamePainter& painter, const QRectF& card) const
{
    const bool isToday = m_chosen == m_today;
    const Tones& colors = isToday ? tones::berry : tones::blue;
    const QRectF header(card.topLeft(), QSizeF(card.width(), calendarHeaderHeight));
    painter.card(card);
    painter.header(header, colors);
    painter.text(header.adjusted(16, 0, -16, 0), isToday ? tr("Today") : DateText::withWeekday(m_chosen),
                 {.size = 26, .color = tones::white, .weight = QFont::Black, .edge = colors.dark});
    painter.paragraph(
        card.adjusted(20, card.height() - 78, -20, -8),
        isToday ? tr("Everybody gets the same puzzles. Win one without a hint to add to your streak.")
                : tr("Win it without a hint to fill in the day. Streaks count only wins on the day."),
        {.size = 16, .color = tones::softInk, .weight = QFont::DemiBold});
}

} // namespace tercet
