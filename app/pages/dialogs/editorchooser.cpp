#include "app/pages/dialogs/editorchooser.h"

#include "app/editor/document.h"
#include "app/files/qttext.h"
#include "app/pages/editorsession.h"
#include "app/play/modeuis.h"
#include "app/scene/theme.h"
#include "app/storage/profile.h"

#include <QListWidget>

namespace tercet {

EditorChooser::EditorChooser(QWidget* parent, const Services& services, EditorSession& editor)
    : ListDialog(parent, tr("Level editor"), {})
{
    const auto add = [&](Art art, const QString& title, const QString& detail,
                         const std::function<void()>& action) {
        addItem({title, detail, services.theme.pixmap(art, 40, devicePixelRatioF())});
        m_actions.push_back(action);
    };
    if (const EditorDocument* const document = editor.document())
        add({"icon-pencil"}, toQt(document->about().title), tr("It is open in the editor."),
            [&editor] { editor.resume(); });
    if (editor.hasOrphan())
        add({"warning"}, tr("Unsaved work"), tr("It was in the editor when Tercet was last closed."),
            [&editor] { editor.recover(); });
    for (const auto& ui : services.modes)
        add(ui->emblem(), ui->name(), tr("Start a new pack."),
            [&editor, mode = &ui->rules()] { editor.create(*mode); });
    Library& library = services.profile.library();
    for (const PackInfo& info : library.packs()) {
        if (!info.isOwn())
            continue;
        add({"icon-copy"}, info.title,
            tr("%1, %n level(s)", nullptr, info.levelCount).arg(services.modes.of(*info.mode).name()),
            [&editor, &library, id = info.id] {
                if (const OpenPackPtr pack = library.open(id))
                    editor.edit(*pack, 0);
            });
    }
    list().setCurrentRow(0);
    addButton(
        tr("Open"),
        [this](int row) {
            accept();
            m_actions[row]();
        },
        true);
    resize(480, 440);
}

} // namespace tercet
