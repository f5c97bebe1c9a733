#pragma once

#include "app/pages/dialogs/listdialog.h"
#include "app/storage/playerbackups.h"

namespace tercet {

/// The players as they were before they were reset or deleted, to bring back or to erase.
class BackupsDialog : public ListDialog {
    Q_OBJECT

public:
    BackupsDialog(QWidget* parent, Profile& profile);

signals:
    /// This one is to be brought back.
    void chosen(const tercet::Player& player);

private:
    void refresh();
    void askToErase(const Player& player);

    Profile* m_profile;
    std::vector<PlayerBackup> m_backups;
};

} // namespace tercet
