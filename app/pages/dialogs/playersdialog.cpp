#include "app/pages/dialogs/playersdialog.h"

#include "app/pages/dialogs/backupsdialog.h"
#include "app/session/notices.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

namespace tercet {

PlayersDialog::PlayersDialog(QWidget* parent, const Services& services, ChangePlayer changePlayer)
    : ListDialog(parent, tr("Who is playing?"), {}),
      m_services(services),
      m_changePlayer(std::move(changePlayer)),
      m_players(services.profile.players())
{
    addManagingButtons();
    addButton(tr("New player\u2026"), [this](int /*row*/) { askForNewPlayer(); });
    addButton(
        tr("Play"),
        [this](int row) {
            finishWith([id = m_players[row].id](Profile& profile) { profile.switchPlayer(id); });
        },
        true);
    for (const Player& player : m_players) {
        const int wins = services.profile.progressOf(player).solvedLevels();
        addItem({player.name, tr("%n level(s) won", nullptr, wins)});
        if (player.id == services.profile.player().id)
            list().setCurrentRow(list().count() - 1);
    }
    resize(480, 420);
}

void PlayersDialog::addManagingButtons()
{
    auto* const row = new QHBoxLayout;
    row->setSpacing(8);
    const auto add = [this, row](const QString& text, const std::function<void()>& action) {
        QPushButton* const button = makeButton(ButtonRole::Normal, text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    const auto forChosen = [this](void (PlayersDialog::*ask)(const Player&)) {
        return [this, ask] {
            if (list().currentRow() >= 0)
                (this->*ask)(m_players[list().currentRow()]);
        };
    };
    add(tr("Reset progress\u2026"), forChosen(&PlayersDialog::askToReset));
    add(tr("Delete player\u2026"), forChosen(&PlayersDialog::askToDelete));
    row->addStretch();
    add(tr("Backups\u2026"), [this] { showBackups(); });
    addHeader(row);
}

void PlayersDialog::askForNewPlayer()
{
    askForName(this, tr("New player"), Profile::tr("Player"), [this](const QString& name) {
        finishWith([name](Profile& profile) {
            profile.switchPlayer({});
            profile.renamePlayer(name);
        });
    });
}

void PlayersDialog::askToReset(const Player& player)
{
    const QString name = shownName(player.name);
    confirm(
        this,
        tr("Let %1 start again, without stars, scores, achievements or saved games? You can undo this under "
           "Backups.")
            .arg(name),
        tr("Reset progress"), [this, player, name] {
            finishWith(
                [player](Profile& profile) { resetProgress(profile, player); },
                tr("%1 starts again. The old progress is under Backups, in the list of players.").arg(name));
        });
}

void PlayersDialog::askToDelete(const Player& player)
{
    const QString name = shownName(player.name);
    confirm(this,
            tr("Delete %1, with all their stars, scores, achievements and saved games? You can undo this "
               "under Backups.")
                .arg(name),
            tr("Delete player"), [this, player, name] {
                finishWith(
                    [player](Profile& profile) { deletePlayer(profile, player); },
                    tr("%1 was deleted, and can be brought back under Backups, in the list of players.")
                        .arg(name));
            });
}

void PlayersDialog::showBackups()
{
    auto* const dialog = new BackupsDialog(this, m_services.profile);
    connect(dialog, &BackupsDialog::chosen, this, [this](const Player& player) {
        finishWith([id = player.id](Profile& profile) { restoreBackup(profile, id); },
                   tr("%1 is back.").arg(shownName(player.name)));
    });
    dialog->open();
}

void PlayersDialog::finishWith(const std::function<void(Profile&)>& change, const QString& news)
{
    accept();
    m_changePlayer([services = m_services, change, news] {
        change(services.profile);
        if (!news.isEmpty())
            services.notices.tell(news);
    });
}

} // namespace tercet
