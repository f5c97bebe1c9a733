#pragma once

#include "app/pages/services.h"
#include "app/session/job.h"
#include "app/widgets/designspace.h"

namespace tercet {

class BarTab;
class ModeUi;
class Session;

/// The tabs at the foot of level select. The first is the page that they are on, and the others lead to a
/// mode's further levels, side games, free play and random levels, as far as it has them.
class SideGameBar : public QWidget {
    Q_OBJECT

public:
    /// What it takes of the page's height, in design units.
    static constexpr qreal room = 70;

    SideGameBar(const Services& services, Session& session, QString firstTab, QWidget* page);

    void showMode(const ModeUi& mode);
    /// Takes its place on a page whose size has changed.
    void arrange();

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    BarTab* addTab(const QString& label, const QString& detail = {});
    void askForFreePlay(const ModeUi& mode);

    Services m_services;
    Session* m_session;
    QString m_firstTab;
    std::vector<BarTab*> m_tabs;
    Job m_dealing;
};

} // namespace tercet
