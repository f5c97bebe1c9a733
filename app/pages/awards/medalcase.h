#pragma once

#include "app/pages/services.h"
#include "app/session/awards/report.h"
#include "app/widgets/designspace.h"

namespace tercet {

class GamePainter;
class MedalButton;

/// Every achievement as a medal, and below them what the chosen one takes.
class MedalCase : public QWidget {
    Q_OBJECT

public:
    MedalCase(const Services& services, QWidget* parent);

    /// The list is as long each time. At first the newest medal is chosen.
    void setAchievements(const std::vector<AchievementProgress>& achievements);
    void focusChosen();
    /// `body` is where its cards go on the page.
    void place(const DesignSpace& space, const QRectF& body);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addMedal(const AchievementProgress& progress);
    void placeMedals();
    void paintDetails(GamePainter& painter, const AchievementProgress& progress) const;

    Services m_services;
    std::vector<MedalButton*> m_medals;
    MedalButton* m_chosen = nullptr;
    DesignSpace m_space;
    QRectF m_grid;
    QRectF m_details;
};

} // namespace tercet
