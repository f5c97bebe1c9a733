#pragma once

#include "app/pages/titledpage.h"

namespace tercet {

class MedalCase;
class Session;
class StatisticsCards;

/// Achievements and statistics.
class AwardsPage : public TitledPage {
    Q_OBJECT

public:
    AwardsPage(const Services& services, Session& session);

protected:
    void layOut(const Frame& frame) override;
    void paintBody(GamePainter& painter, const Frame& frame) const override;
    void enter() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();

    GameButton* m_medalsTab;
    GameButton* m_statisticsTab;
    MedalCase* m_medals;
    StatisticsCards* m_statistics;
};

} // namespace tercet
