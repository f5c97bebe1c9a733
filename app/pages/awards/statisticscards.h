#pragma once

#include "app/pages/services.h"
#include "app/session/awards/report.h"
#include "app/widgets/designspace.h"

namespace tercet {

class ModeFiguresCard;
class TotalsCard;

/// The player's totals, above a card of figures for each mode.
class StatisticsCards : public QWidget {
    Q_OBJECT

public:
    StatisticsCards(const Services& services, QWidget* parent);

    void setReport(const AwardsReport& report);
    /// `body` is where its cards go on the page.
    void place(const DesignSpace& space, const QRectF& body);

private:
    [[nodiscard]] static std::vector<std::pair<QString, QString>> figuresOf(const ModeStatistics& mode);

    TotalsCard* m_totals;
    std::vector<ModeFiguresCard*> m_modes;
};

} // namespace tercet
