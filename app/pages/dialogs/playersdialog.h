#pragma once

#include "app/pages/dialogs/listdialog.h"

namespace tercet {

class Profile;

/// The people who share the profile.
class PlayersDialog : public ListDialog {
    Q_OBJECT

public:
    PlayersDialog(QWidget* parent, Profile& profile);

signals:
    /// A new player has a name and no id.
    void chosen(const QString& id, const QString& name);
};

} // namespace tercet
