#include "app/pages/awards/awardspage.h"

#include "app/pages/awards/medalcase.h"
#include "app/pages/awards/statisticscards.h"
#include "app/session/awards/awards.h"
#include "app/widgets/gamebutton.h"
#include "app/widgets/gamepainter.h"

#include <QKeyEvent>

namespace tercet {
namespace {

int earnedIn(const AwardsReport& report)
{
    return static_cast<int>(std::ranges::count_if(report.achievements, &AchievementProgress::isEarned));
}

} // namespace

AwardsPage::AwardsPage(const Services& services, Session& /*session*/)
    : TitledPage(services, tr("Awards"), "castle"),
      m_medalsTab(new GameButton(services.theme, GameButton::Shape::Glass, tones::plum, {"trophy"},
                                 tr("Achievements"), this)),
      m_statisticsTab(new GameButton(services.theme, GameButton::Shape::Glass, tones::plum, {"podium"},
                                     tr("Statistics"), this)),
      m_medals(new MedalCase(services, this)),
      m_statistics(new StatisticsCards(services, this))
{
    for (GameButton* const tab : {m_medalsTab, m_statisticsTab}) {
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
    }
    m_medalsTab->setChecked(true);
    setFocusPolicy(Qt::ClickFocus);
    connect(m_medalsTab, &GameButton::toggled, this, &AwardsPage::refresh);
    connect(&services.awards, &Awards::reportChanged, this, &AwardsPage::refresh);
    refresh();
}

void AwardsPage::enter()
{
    services().awards.hurry();
}

void AwardsPage::refresh()
{
    const std::optional<AwardsReport>& report = services().awards.report();
    if (report) {
        m_medals->setAchievements(report->achievements);
        m_statistics->setReport(*report);
        setAccessibleDescription(
            tr("%1 of %2 earned").arg(earnedIn(*report)).arg(report->achievements.size()));
    }
    m_medals->setVisible(report && m_medalsTab->isChecked());
    m_statistics->setVisible(report && !m_medalsTab->isChecked());
    update();
}

void AwardsPage::keyPressEvent(QKeyEvent* event)
{
    // The page has the keyboard at first, and the first arrow key takes it to the medals.
    const bool isArrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (isArrow && hasFocus() && m_medals->isVisible())
        m_medals->focusChosen();
    else
        event->ignore();
}

void AwardsPage::layOut(const Frame& frame)
{
    constexpr qreal tabWidth = 204;
    const QRectF last = frame.bar.adjusted(frame.bar.width() - tabWidth, 0, 0, 0);
    frame.space.place(*m_medalsTab, last.translated(-tabWidth - 6, 0));
    frame.space.place(*m_statisticsTab, last);
    m_medals->place(frame.space, frame.body);
    m_statistics->place(frame.space, frame.body);
}

void AwardsPage::paintBody(GamePainter& painter, const Frame& frame) const
{
    const std::optional<AwardsReport>& report = services().awards.report();
    if (!report) {
        painter.card(frame.body);
        painter.picture({"trophy"}, frame.body.center() - QPointF(0, 50), 120);
        painter.text(around(frame.body.center() + QPointF(0, 50), 800, 40),
                     tr("Going through your games\u2026"), {.size = 24, .color = tones::softInk});
        return;
    }
    const QRectF count(frame.bar.left(), frame.bar.top() + 3, 150, frame.bar.height() - 6);
    painter.glass(count, count.height() / 2);
    painter.picture({"medal-gold"}, {count.left() + 25, count.center().y()}, 34);
    painter.text(count.adjusted(44, 0, -12, 0),
                 QString("%1 / %2").arg(earnedIn(*report)).arg(report->achievements.size()),
                 {.size = 21, .color = tones::white});
}

} // namespace tercet
