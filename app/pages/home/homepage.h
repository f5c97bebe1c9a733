#pragma once

#include "app/pages/calendar/dailystarter.h"
#include "app/pages/services.h"

#include <QWidget>

namespace tercet {

class DailyButton;
class GameButton;
class HomeLink;
class ModeCard;
class StreakButton;
struct DesignSpace;

/// The first page: Continue, a card for each mode, today's puzzles, and the ways to everything else.
class HomePage : public QWidget {
    Q_OBJECT

public:
    HomePage(const Services& services, Session& session);

signals:
    void modeChosen(const tercet::Mode* mode);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addDailies();
    void addLinks();
    void addCornerButtons();
    void placeModeCards(const DesignSpace& space, qreal top);
    void placeBottomRow(const DesignSpace& space, qreal top);
    void refresh();
    void refreshPlayer();
    void refreshContinue();
    void refreshDailies();

    Services m_services;
    Session* m_session;
    DailyStarter m_dailyStarter;
    GameButton* m_continue;
    /// Where Continue leads.
    QString m_destination;
    std::vector<ModeCard*> m_cards;
    StreakButton* m_streak = nullptr;
    std::vector<DailyButton*> m_dailies;
    std::vector<HomeLink*> m_links;
    GameButton* m_player = nullptr;
    GameButton* m_open = nullptr;
    GameButton* m_help = nullptr;
    GameButton* m_settings = nullptr;
    /// In design units: the middle of the top of what is centred on the page, and the two cards at its foot.
    QPointF m_origin;
    QRectF m_dailyCard;
    QRectF m_linkCard;
    bool m_hasBeenPainted = false;
};

} // namespace tercet
