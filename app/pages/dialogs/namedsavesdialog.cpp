#include "app/pages/dialogs/namedsavesdialog.h"

#include "app/play/modeuis.h"
#include "app/play/resulttext.h"
#include "app/scene/painting.h"
#include "app/session/session.h"
#include "app/session/titles.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/nameedit.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QHBoxLayout>

namespace tercet {

NamedSavesDialog::NamedSavesDialog(QWidget* parent, const Services& services, Session& session,
                                   Purpose purpose)
    : ListDialog(parent, purpose == Purpose::Save ? tr("Save Game") : tr("Load Game"),
                 tr("No game is saved under a name yet.\nEvery level also remembers where you left off.")),
      m_services(services),
      m_session(&session)
{
    addButton(tr("Delete"), [this](int row) {
        confirm(this, tr("Delete the saved game \"%1\"?").arg(m_saves[row].name), tr("Delete"), [this, row] {
            m_session->removeNamed(m_saves[row].id);
            refresh();
        });
    });
    if (purpose == Purpose::Save) {
        addSaveControls();
    } else {
        addButton(
            tr("Load"),
            [this](int row) {
                accept();
                m_session->load(m_saves[row]);
            },
            true);
    }
    refresh();
}

void NamedSavesDialog::addSaveControls()
{
    addButton(tr("Overwrite"), [this](int row) {
        confirm(this, tr("Replace \"%1\" with the game that you are playing?").arg(m_saves[row].name),
                tr("Overwrite"), [this, row] { save(m_saves[row].id, m_saves[row].name); });
    });

    const QString usual = tr("%1, move %2")
                              .arg(shownName(m_session->title().shown(), maxNameLength / 2),
                                   QString::number(m_session->attempt()->history().cursor()));
    auto* const name = new NameEdit(usual);
    name->setAccessibleName(tr("Name"));
    QPushButton* const button = makeButton(ButtonRole::Primary, tr("Save as new"));
    connect(button, &QPushButton::clicked, this, [this, name, usual] {
        save({}, name->text().trimmed().isEmpty() ? usual : name->text().trimmed());
    });
    auto* const row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(button);
    addHeader(row);
    button->setDefault(true);
    name->selectAll();
    name->setFocus();
}

void NamedSavesDialog::save(const QString& id, const QString& name)
{
    m_session->saveNamed(id, name);
    accept();
}

void NamedSavesDialog::refresh()
{
    m_saves = m_services.profile.saves().namedSaves();
    std::vector<Item> items;
    for (const NamedSave& saved : m_saves) {
        const History& history = saved.attempt.history;
        const Level& level = *history.level();
        const LevelTitle title = presentTitle(level, saved.attempt.info.where, m_services.profile.library());
        items.push_back({saved.name,
                         tr("%1, %2: %3")
                                 .arg(m_services.modes.of(level.mode()).name(),
                                      shownName(title.shown(), maxNameLength / 4),
                                      countersText(history.game().counters(), level.mode().measure())) +
                             '\n' + saved.date.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                         thumbnail(m_services.modes.pictureOf(level, history.game()), m_services.theme,
                                   pictureSize, devicePixelRatioF())});
    }
    setItems(items);
}

} // namespace tercet
