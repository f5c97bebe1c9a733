#pragma once

#include "app/pages/dialogs/listdialog.h"
#include "app/pages/services.h"

namespace tercet {

class EditorSession;

/// The ways into the editor: work that is under way, a new pack of each mode, and the player's own packs.
class EditorChooser : public ListDialog {
    Q_OBJECT

public:
    EditorChooser(QWidget* parent, const Services& services, EditorSession& editor);

private:
    std::vector<std::function<void()>> m_actions;
};

} // namespace tercet
