#pragma once

#include "app/pages/dialogs/listdialog.h"
#include "app/pages/services.h"
#include "app/storage/scoreentry.h"

namespace tercet {

/// The people who share the profile.
class PlayersDialog : public ListDialog {
    Q_OBJECT

public:
    /// Soon, with no game open and no page or dialog alive, runs something that may make another player the
    /// present one.
    using ChangePlayer = std::function<void(const std::function<void()>&)>;

    PlayersDialog(QWidget* parent, const Services& services, ChangePlayer changePlayer);

private:
    void addManagingButtons();
    void askForNewPlayer();
    void askToReset(const Player& player);
    void askToDelete(const Player& player);
    void showBackups();
    /// Closes the dialog, makes the change, and then tells the `news` if there is any.
    void finishWith(const std::function<void(Profile&)>& change, const QString& news = {});

    Services m_services;
    ChangePlayer m_changePlayer;
    std::vector<Player> m_players;
};

} // namespace tercet
