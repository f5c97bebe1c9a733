#include "app/pages/commands/windowcommands.h"

#include "app/pages/editorsession.h"
#include "app/play/modeuis.h"
#include "app/play/playpage.h"
#include "app/storage/profile.h"

namespace tercet {

WindowCommands::WindowCommands(const Services& services, Shell shell, PageStack& pages, Session& session,
                               Importer& importer, EditorSession& editor)
    : m_services(services),
      m_shell(std::move(shell)),
      m_window(&m_shell.window),
      m_pages(&pages),
      m_session(&session),
      m_importer(&importer),
      m_editor(&editor)
{
}

void WindowCommands::addAll()
{
    addGameCommands();
    addProfileCommands();
    addClipboardCommands();
    addLevelCommands();
    addLibraryCommands();
    addSteeringCommands();
    addUndoCommands();
    addPlayCommands();
    addReviewCommands();
    addTimelineCommands();
    addEditorCommands();
    addViewCommands();
    addReadingCommands();
    addHelpCommands();
    addModeCommands();
}

void WindowCommands::addModeCommands()
{
    const auto parts = [this]() -> const BoardParts& { return m_pages->playPage().parts(); };
    const auto edit = [this](const Draft& draft) {
        m_editor->editCopy(attempt().level().mode(), attempt().level().rulesVersion(), draft);
    };
    const ModeCommandContext context{
        *m_session, m_services.profile.settings(), parts, m_services.notices, *m_window, edit};
    for (const auto& ui : m_services.modes) {
        const Condition isOpen = [this, mode = &ui->rules()] {
            return m_session->attempt() != nullptr && &attempt().level().mode() == mode;
        };
        // The mode's own conditions assume a game of that mode, so each is guarded here.
        for (Command command : ui->commands(context)) {
            Condition applies = inGame(isOpen);
            if (command.toolButton) {
                command.toolButton = [this, applies, own = command.toolButton] {
                    return applies() && attempt().acceptsMoves() ? own() : std::nullopt;
                };
                applies = [button = command.toolButton] { return button().has_value(); };
            }
            command.isEnabled = [applies, own = command.isEnabled] { return applies() && (!own || own()); };
            if (command.isChecked)
                command.isChecked = [guard = command.toolButton ? applies : isOpen, own = command.isChecked] {
                    return guard() && own();
                };
            if (showsOnlyForItsMode(command.section))
                command.isVisible = isOpen;
            add(std::move(command));
        }
    }
}

QList<QKeySequence> WindowCommands::withPlatform(QKeySequence::StandardKey standard, QList<QKeySequence> keys)
{
    for (const QKeySequence& key : QKeySequence::keyBindings(standard)) {
        if (!keys.contains(key))
            keys.append(key);
    }
    return keys;
}

Command::Condition WindowCommands::inGame(const Condition& also) const
{
    return [this, also] { return m_pages->showsGame() && (!also || also()); };
}

Command::Condition WindowCommands::inRealGame() const
{
    return inGame([this] { return !m_session->isTestPlay(); });
}

Command::Condition WindowCommands::inSavableGame() const
{
    return inGame([this] { return !m_session->isTestPlay() && !isWatching() && attempt().canRewind(); });
}

Command::Condition WindowCommands::inEditor() const
{
    return [this] { return isEditing(); };
}

Attempt& WindowCommands::attempt() const
{
    return *m_session->attempt();
}

bool WindowCommands::isWatching() const
{
    return attempt().role() == Attempt::Role::Watching;
}

} // namespace tercet
