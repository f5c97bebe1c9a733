#include "app/play/commands.h"

#include "app/play/keybindings.h"
#include "app/play/keyboard.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>

#include <algorithm>
#include <stdexcept>

namespace tercet {

Commands::Commands(const Settings& settings) : m_settings(&settings)
{
    connect(&settings, &Settings::changed, this, &Commands::refresh);
}

Commands::~Commands()
{
    clear();
}

void Commands::add(Command command, QObject* owner)
{
    auto* const action = new QAction(command.text, owner != nullptr ? owner : this);
    action->setCheckable(command.isChecked != nullptr);
    connect(action, &QAction::triggered, this, [this, run = command.run] {
        run();
        refresh();
    });
    addAction(std::move(command), action);
}

void Commands::addAction(Command command, QAction* action)
{
    action->setObjectName(command.id);
    action->setShortcuts(shortcutsOn(thisSystem, command.shortcuts));
    action->setAutoRepeat(command.repeats);
    action->setMenuRole(command.menuRole);
    const auto entry = m_entries.insert(m_entries.end(), {std::move(command), action});
    connect(action, &QObject::destroyed, this, [this, entry] { m_entries.erase(entry); });
}

void Commands::clear()
{
    while (!m_entries.empty())
        delete m_entries.back().action;
}

QAction& Commands::action(const QString& id) const
{
    const auto found =
        std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.command.id == id; });
    if (found == m_entries.end())
        throw std::out_of_range("there is no command " + id.toStdString());
    return *found->action;
}

void Commands::bind(QAbstractButton& button, const QString& id) const
{
    QAction* const shared = &action(id);
    const auto follow = [shared, &button] {
        button.setEnabled(shared->isEnabled());
        button.setChecked(shared->isChecked());
    };
    button.setCheckable(shared->isCheckable());
    connect(&button, &QAbstractButton::clicked, shared, &QAction::trigger);
    connect(shared, &QAction::changed, &button, follow);
    follow();
}

void Commands::fillToolsMenu(QMenu& menu) const
{
    for (const MenuSection section : toolSections) {
        for (const auto& [command, action] : m_entries) {
            if (command.section == section)
                menu.addAction(action);
        }
        menu.addSeparator();
    }
}

bool Commands::pressKey(const QKeyEvent& event, KeyScope scope)
{
    if (event.key() == 0 ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const auto match = [&, pressed = placedKeyOf(event)](const Entry& entry) {
        return entry.command.scope == scope ? matchOf(entry.command, pressed, *m_settings) : KeyMatch::None;
    };
    // Disabled commands count here, so that a key which walks does not undo once the game is over.
    KeyMatch best = KeyMatch::Exchanged;
    for (const Entry& entry : m_entries)
        best = std::max(best, match(entry));
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return entry.action->isEnabled() && match(entry) == best; });
    if (found == m_entries.end())
        return false;
    const QScopedValueRollback press(
        m_keyPress, KeyPress{event.modifiers().testFlag(Qt::ShiftModifier), event.isAutoRepeat()});
    if (found->command.repeats || !event.isAutoRepeat())
        found->action->trigger();
    return true;
}

void Commands::refresh()
{
    for (const auto& [command, action] : m_entries) {
        if (command.isVisible)
            action->setVisible(command.isVisible());
        if (command.isEnabled)
            action->setEnabled(command.isEnabled());
        if (command.isChecked)
            action->setChecked(command.isChecked());
    }
    emit refreshed();
}

} // namespace tercet
