#include "app/pages/dialogs/backupsdialog.h"

#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plaintext.h"

namespace tercet {

BackupsDialog::BackupsDialog(QWidget* parent, Profile& profile)
    : ListDialog(parent, tr("Backups"), tr("A player who is reset or deleted is kept here.")),
      m_profile(&profile)
{
    addButton(tr("Erase for good\u2026"), [this](int row) { askToErase(m_backups[row].player); });
    addButton(
        tr("Bring back"),
        [this](int row) {
            accept();
            emit chosen(m_backups[row].player);
        },
        true);
    refresh();
    resize(480, 380);
}

void BackupsDialog::refresh()
{
    m_backups = playerBackupsIn(*m_profile);
    std::vector<Item> items;
    for (const auto& [player, removal, date] : m_backups) {
        const QString event = removal == Removal::Reset ? tr("Reset on %1") : tr("Deleted on %1");
        items.push_back(
            {player.name, event.arg(date.toLocalTime().toString("yyyy-MM-dd HH:mm")) +
                              QStringLiteral(" \u00b7 ") +
                              tr("%n level(s) won", nullptr, m_profile->progressOf(player).solvedLevels())});
    }
    setItems(items);
}

void BackupsDialog::askToErase(const Player& player)
{
    confirm(this, tr("Erase this backup of %1? That cannot be undone.").arg(shownName(player.name)),
            tr("Erase for good"), [this, id = player.id] {
                eraseBackup(*m_profile, id);
                refresh();
            });
}

} // namespace tercet
