#pragma once

#include "app/pages/dialogs/listdialog.h"
#include "app/pages/services.h"
#include "app/storage/saves.h"

namespace tercet {

class Session;

/// Save Game and Load Game: the games that were saved under a name.
class NamedSavesDialog : public ListDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Save, Load };

    NamedSavesDialog(QWidget* parent, const Services& services, Session& session, Purpose purpose);

private:
    void addSaveControls();
    void save(const QString& id, const QString& name);
    void refresh();

    Services m_services;
    Session* m_session;
    std::vector<NamedSave> m_saves;
};

} // namespace tercet
