#pragma once

#include "app/pages/services.h"

#include <QWidget>

class QPushButton;

namespace tercet {

class Mode;
class ModeCard;
class Session;

/// The first page: Continue, a card for each mode, and the ways to everything else.
class HomePage : public QWidget {
    Q_OBJECT

public:
    HomePage(const Services& services, Session& session);

signals:
    void modeChosen(const tercet::Mode* mode);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QLayout* makeCommandRow() const;
    void refresh();
    void refreshPlayer();
    void refreshCard(ModeCard& card, const Mode& mode) const;

    Services m_services;
    Session* m_session;
    QPushButton* m_continue;
    QPushButton* m_player;
    std::vector<std::pair<const Mode*, ModeCard*>> m_cards;
};

} // namespace tercet
