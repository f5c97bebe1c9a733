#include "app/shell/dialogs/slotsdialog.h"

#include "app/scene/painting.h"
#include "app/shell/modeuis.h"
#include "app/shell/noticebar.h"
#include "app/shell/session.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"

#include <QHBoxLayout>
#include <QLineEdit>

namespace tercet {

SlotsDialog::SlotsDialog(QWidget* parent, const Services& services, Session& session, Purpose purpose)
    : ListDialog(
          parent, purpose == Purpose::Save ? tr("Save Game") : tr("Load Game"),
          tr("No game is saved under a name yet.\nEvery level also remembers by itself where you left it.")),
      m_services(services),
      m_session(&session)
{
    addButton(tr("Delete"), [this](int row) {
        confirm(this, tr("Delete the saved game \"%1\"?").arg(m_slots[row].name), tr("Delete"), [this, row] {
            m_services.profile.saves().removeNamed(m_slots[row].id);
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
                m_session->load(m_slots[row]);
            },
            true);
    }
    refresh();
}

void SlotsDialog::addSaveControls()
{
    addButton(tr("Overwrite"), [this](int row) {
        confirm(this, tr("Replace \"%1\" with the game that you are playing?").arg(m_slots[row].name),
                tr("Overwrite"), [this, row] { save(m_slots[row].id, m_slots[row].name); });
    });

    const QString usual =
        tr("%1, move %2").arg(m_session->title().shown()).arg(m_session->attempt()->history().cursor());
    auto* const name = new QLineEdit(usual);
    name->setAccessibleName(tr("Name"));
    name->setMaxLength(200);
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

void SlotsDialog::save(const QString& id, const QString& name)
{
    Attempt& attempt = *m_session->attempt();
    attempt.bookTime();
    if (m_services.profile.saves().storeNamed(id, name, attempt.history(), attempt.info()))
        m_services.notices.tell(tr("Saved as \"%1\".").arg(name));
    else
        m_services.notices.complain(tr("\"%1\" could not be saved.").arg(name));
    accept();
}

void SlotsDialog::refresh()
{
    m_slots = m_services.profile.saves().namedSaves();
    std::vector<Item> items;
    for (const NamedSave& slot : m_slots) {
        const History& history = slot.attempt.history;
        const Level& level = *history.level();
        const LevelRef& where = slot.attempt.info.where;
        const LevelTitle title{{}, where.pack.isEmpty() ? 0 : where.index + 1, titleOf({}, level).title};
        items.push_back({slot.name,
                         tr("%1, %2: %3")
                                 .arg(m_services.modes.of(level.mode()).name(), title.shown(),
                                      countersText(history.game().counters(), level.mode().measure())) +
                             '\n' + slot.date.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                         thumbnail(m_services.modes.pictureOf(level, history.game()), m_services.theme,
                                   pictureSize, devicePixelRatioF())});
    }
    setItems(items);
}

} // namespace tercet
