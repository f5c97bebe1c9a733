#pragma once

#include "app/play/command.h"
#include "app/scene/boardinput.h"

#include <QUndoGroup>

#include <list>

class QAbstractButton;
class QKeyEvent;
class QMenu;

namespace tercet {

class Settings;

/// The registry of commands. Each is one QAction, which its keys, its menu item and its buttons share.
class Commands : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Command command;
        QAction* action = nullptr;
    };

    /// `settings` holds the keys that the player has chosen.
    explicit Commands(const Settings& settings);
    ~Commands() override;

    /// The command lasts as long as its `owner`, or without one until `clear`.
    void add(Command command, QObject* owner = nullptr);
    /// For an action that already has its text, its effect and its state, as those of a QUndoGroup have. The
    /// registry takes it over.
    void addAction(Command command, QAction* action);
    void clear();

    /// In the order in which they were added.
    [[nodiscard]] const std::list<Entry>& entries() const { return m_entries; }
    /// Throws std::out_of_range if there is no such command.
    [[nodiscard]] QAction& action(const QString& id) const;
    /// Does nothing while the command is disabled.
    void trigger(const QString& id) const { action(id).trigger(); }
    /// From now on the button runs the command, and is enabled and checked as that is.
    void bind(QAbstractButton& button, const QString& id) const;

    /// Adds the expert's tools to a menu, in their groups.
    void fillToolsMenu(QMenu& menu) const;

    /// Runs the first enabled command of `scope` that has the event's key. Returns whether there was one.
    bool pressKey(const QKeyEvent& event, KeyScope scope);
    /// How the key was pressed that runs the present command. It is all false for a menu or a button.
    [[nodiscard]] KeyPress keyPress() const { return m_keyPress; }

    /// The stack of the page on show is the active one.
    [[nodiscard]] QUndoGroup& undoGroup() { return m_undoGroup; }

    /// Asks every command whether it is now enabled, checked and visible. Whoever changes what a condition
    /// reads calls this; running a command and changing a setting do so by themselves.
    void refresh();

signals:
    void refreshed();

private:
    const Settings* m_settings;
    QUndoGroup m_undoGroup;
    std::list<Entry> m_entries;
    KeyPress m_keyPress;
};

} // namespace tercet
