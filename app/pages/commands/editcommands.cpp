#include "app/pages/commands/windowcommands.h"

#include "app/editor/editorpage.h"
#include "app/pages/dialogs/editorchooser.h"
#include "app/pages/editorsession.h"
#include "app/pages/exporter.h"
#include "app/session/importer.h"
#include "app/session/notices.h"
#include "app/session/session.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tercet {

void WindowCommands::addUndoCommands()
{
    // The group's actions follow the stack of the page on show: the game's, or the editor's.
    Commands& commands = m_services.commands;
    commands.addAction({.id = "undo",
                        .section = MenuSection::EditUndo,
                        .shortcuts = withPlatform(QKeySequence::Undo, {Qt::CTRL | Qt::Key_Z}),
                        .keys = {Qt::Key_Z, Qt::Key_Backspace},
                        .keyLabel = tr("Undo")},
                       commands.undoGroup().createUndoAction(&commands, tr("&Undo")));
    commands.addAction({.id = "redo",
                        .section = MenuSection::EditUndo,
                        .shortcuts = withPlatform(QKeySequence::Redo,
                                                  {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}),
                        .keys = {Qt::Key_Y},
                        .keyLabel = tr("Redo")},
                       commands.undoGroup().createRedoAction(&commands, tr("&Redo")));
}

void WindowCommands::addClipboardCommands()
{
    const auto paste = [this] {
        if (isEditing())
            m_services.notices.check(m_pages->editorPage().paste());
        else if (const QMimeData* const data = QGuiApplication::clipboard()->mimeData())
            m_importer->open(*data);
    };

    add({.id = "selectAll",
         .text = tr("Select &All"),
         .section = MenuSection::EditClipboard,
         .shortcuts = withPlatform(QKeySequence::SelectAll),
         .run = [this] { m_pages->editorPage().canvas().selectAll(); },
         .isEnabled = inEditor()});
    add({.id = "cut",
         .text = tr("Cu&t"),
         .section = MenuSection::EditClipboard,
         .shortcuts = withPlatform(QKeySequence::Cut),
         .run = [this] { m_pages->editorPage().cut(); },
         .isEnabled = inEditor()});
    add({.id = "copy",
         .text = tr("&Copy"),
         .section = MenuSection::EditClipboard,
         .shortcuts = withPlatform(QKeySequence::Copy),
         .run =
             [this] {
                 isEditing() ? m_pages->editorPage().copy()
                             : Exporter(m_services).copyLevel(attempt().history().record());
             },
         .isEnabled = [this] { return isEditing() || m_pages->showsGame(); }});
    add({.id = "copyMoves",
         .text = tr("Copy &Moves"),
         .section = MenuSection::EditClipboard,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
         .run = [this] { Exporter(m_services).copyMoves(attempt().history().record()); },
         .isEnabled = inGame()});
    add({.id = "copyReplay",
         .text = tr("Copy R&eplay"),
         .section = MenuSection::EditClipboard,
         .run = [this] { Exporter(m_services).copyReplay(m_session->way()); },
         .isEnabled = inGame()});
    add({.id = "paste",
         .text = tr("&Paste Levels, Moves or a Replay"),
         .section = MenuSection::EditClipboard,
         .shortcuts = withPlatform(QKeySequence::Paste),
         .run = paste});
}

void WindowCommands::addEditorCommands()
{
    const auto editCopy = [this] {
        const Level& level = attempt().level();
        m_editor->editCopy(level.mode(), level.rulesVersion(), m_session->levelToEdit());
    };

    add({.id = "editor",
         .text = tr("&New or Own Pack\u2026"),
         .section = MenuSection::EditorOpen,
         .shortcuts = {Qt::CTRL | Qt::Key_N},
         .run = [this] { (new EditorChooser(m_window, m_services, *m_editor))->open(); }});
    add({.id = "editCopy",
         .text = tr("Edit a &Copy of This Level"),
         .section = MenuSection::EditorOpen,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
         .run = editCopy,
         .isEnabled = [this, isReal = inRealGame()] { return isReal() && m_session->allowsHints(); }});
    add({.id = "testPlay",
         .text = tr("&Test Play, and Back"),
         .section = MenuSection::EditorPack,
         .shortcuts = {Qt::Key_F5},
         .run = [this] { m_pages->toggleTestPlay(); },
         .isEnabled = [this] { return isEditing() || (m_pages->showsGame() && m_session->isTestPlay()); }});
    add({.id = "keepProof",
         .run = [this] { m_session->keepHelpedProof(); },
         .isEnabled =
             inGame([this] { return m_session->isTestPlay() && attempt().game().status() == Status::Won; })});
    add({.id = "sharePack",
         .text = tr("&Share Pack\u2026"),
         .section = MenuSection::EditorPack,
         .run = [this] { m_editor->share(); },
         .isEnabled = inEditor()});
    add({.id = "exportDraft",
         .text = tr("&Export in Any Format\u2026"),
         .section = MenuSection::EditorPack,
         .run = [this] { m_editor->exportPack(); },
         .isEnabled = inEditor()});
    add({.id = "exportLevelPicture",
         .text = tr("Export the &Level as PNG or PDF\u2026"),
         .section = MenuSection::EditorPack,
         .run = [this] { m_editor->exportPicture(EditorSession::Printed::Level); },
         .isEnabled = inEditor()});
    add({.id = "exportPackPicture",
         .text = tr("Export the &Pack as PDF or PNG\u2026"),
         .section = MenuSection::EditorPack,
         .run = [this] { m_editor->exportPicture(EditorSession::Printed::Pack); },
         .isEnabled = inEditor()});
}

} // namespace tercet
