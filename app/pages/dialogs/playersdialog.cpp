#include "app/pages/dialogs/playersdialog.h"

#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"

#include <QListWidget>

namespace tercet {

PlayersDialog::PlayersDialog(QWidget* parent, Profile& profile)
    : ListDialog(parent, tr("Who is playing?"), {})
{
    const std::vector<Player> players = profile.players();
    addButton(tr("New player\u2026"), [this](int /*row*/) {
        askForName(this, tr("New player"), Profile::tr("Player"), [this](const QString& name) {
            accept();
            emit chosen({}, name);
        });
    });
    addButton(
        tr("Play"),
        [this, players](int row) {
            accept();
            emit chosen(players[row].id, {});
        },
        true);
    for (const Player& player : players) {
        const int wins = profile.progressOf(player).solvedLevels();
        addItem({player.name, tr("%n level(s) won", nullptr, wins)});
        if (player.id == profile.player().id)
            list().setCurrentRow(list().count() - 1);
    }
    resize(460, 380);
}

} // namespace tercet
