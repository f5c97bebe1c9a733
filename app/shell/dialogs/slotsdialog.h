#pragma once

#include "app/shell/dialogs/listdialog.h"
#include "app/shell/services.h"
#include "app/storage/saves.h"

namespace tercet {

class Session;

/// Save Game and Load Game: the named slots.
class SlotsDialog : public ListDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Save, Load };

    SlotsDialog(QWidget* parent, const Services& services, Session& session, Purpose purpose);

private:
    void addSaveControls();
    void save(const QString& id, const QString& name);
    void refresh();

    Services m_services;
    Session* m_session;
    std::vector<NamedSave> m_slots;
};

} // namespace tercet
