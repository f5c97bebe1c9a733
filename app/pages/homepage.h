#pragma once

#include "app/pages/services.h"

#include <QWidget>

class QHBoxLayout;
class QPushButton;

namespace tercet {

class Mode;
class ModeCard;
class Session;

class HomePage : public QWidget {
    Q_OBJECT

public:
    HomePage(const Services& services, Session& session, QAction* players, QAction* help);

    /// A button in the bottom row.
    void addShortcut(const QString& text, QAction* action);

signals:
    void modeChosen(const tercet::Mode* mode);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refreshPlayer();
    void refreshCard(ModeCard& card, const Mode& mode) const;

    Services m_services;
    Session* m_session;
    QPushButton* m_continue;
    QPushButton* m_player;
    QHBoxLayout* m_shortcuts;
    std::vector<std::pair<const Mode*, ModeCard*>> m_cards;
};

} // namespace tercet
