#pragma once

#include "app/pages/pagestack.h"
#include "app/play/commands.h"

#include <QCoreApplication>

namespace tercet {

class Attempt;
class Importer;

/// Fills the registry with the commands that all modes share, and then with each mode's own. There is a file
/// for each group, and a new command is one entry in one of them. It must outlive the commands.
class WindowCommands {
    Q_DECLARE_TR_FUNCTIONS(WindowCommands)

public:
    /// What only the window itself can do.
    struct Shell {
        QWidget& window;
        std::function<void()> quit;
        /// With no game open and no page alive, runs something that makes another player the present one.
        std::function<void(const std::function<void()>&)> changePlayer;
    };

    WindowCommands(const Services& services, Shell shell, PageStack& pages, Session& session,
                   Importer& importer, EditorSession& editor);

    /// In the language of the moment.
    void addAll();

private:
    using Condition = Command::Condition;

    void addGameCommands();
    void addProfileCommands();
    void addClipboardCommands();
    void addLevelCommands();
    void addLibraryCommands();
    void addSteeringCommands();
    void addUndoCommands();
    void addPlayCommands();
    void addReviewCommands();
    void addTimelineCommands();
    void addEditorCommands();
    void addViewCommands();
    void addReadingCommands();
    void addHelpCommands();
    void addModeCommands();

    void add(Command command) const { m_services.commands.add(std::move(command)); }
    /// `keys`, and then those that are usual for `standard` on this platform.
    [[nodiscard]] static QList<QKeySequence> withPlatform(QKeySequence::StandardKey standard,
                                                          QList<QKeySequence> keys = {});

    /// Holds while a game is on show, and `also` holds if there is one.
    [[nodiscard]] Condition inGame(const Condition& also = {}) const;
    /// Holds while a game is on show that is not the editor's test play.
    [[nodiscard]] Condition inRealGame() const;
    /// Holds while that game is also the player's own, and not against the clock.
    [[nodiscard]] Condition inSavableGame() const;
    [[nodiscard]] Condition inEditor() const;
    [[nodiscard]] bool isEditing() const { return m_pages->page() == Page::Editor; }
    /// These need a game.
    [[nodiscard]] Attempt& attempt() const;
    [[nodiscard]] bool isWatching() const;

    Services m_services;
    Shell m_shell;
    QWidget* m_window;
    PageStack* m_pages;
    Session* m_session;
    Importer* m_importer;
    EditorSession* m_editor;
};

} // namespace tercet
