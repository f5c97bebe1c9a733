#include "app/pages/commands/windowcommands.h"

#include "app/pages/dialogs/filedialogs.h"
#include "app/pages/dialogs/namedsavesdialog.h"
#include "app/pages/dialogs/playersdialog.h"
#include "app/pages/dialogs/settingsdialog.h"
#include "app/pages/editorsession.h"
#include "app/pages/exporter.h"
#include "app/pages/library/importdialogs.h"
#include "app/session/importer.h"
#include "app/session/notices.h"
#include "app/session/session.h"
#include "app/storage/archive.h"
#include "app/storage/profile.h"

namespace tercet {

void WindowCommands::addGameCommands()
{
    const auto open = [this](const QString& path) { m_importer->open(path); };
    const auto openAll = [this](const QStringList& paths) { m_importer->open(ImportRequest{paths}); };
    const auto exportSolutions = [this](const QString& folder) {
        exportBestSolutions(*m_window, m_services, folder);
    };
    const auto showSaves = [this](NamedSavesDialog::Purpose purpose) {
        (new NamedSavesDialog(m_window, m_services, *m_session, purpose))->open();
    };

    add({.id = "leave", .run = [this] { m_pages->goBack(); }});
    add({.id = "home",
         .text = tr("&Home"),
         .section = MenuSection::GameOpen,
         .shortcuts = {Qt::ALT | Qt::Key_Home},
         .run = [this] { m_pages->showPage(Page::Home); }});
    add({.id = "open",
         .text = tr("&Open a File\u2026"),
         .section = MenuSection::GameOpen,
         .shortcuts = withPlatform(QKeySequence::Open),
         .run = [this, openAll] { askToOpenFiles(m_window, m_services.profile.settings(), openAll); }});
    add({.id = "openFolder",
         .text = tr("Open a &Folder\u2026"),
         .section = MenuSection::GameOpen,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
         .run = [this, open] {
             askForFolder(m_window, m_services.profile.settings(), tr("Open a Folder of Levels or Replays"),
                          open);
         }});
    add({.id = "save",
         .text = tr("&Save\u2026"),
         .section = MenuSection::GameSave,
         .shortcuts = withPlatform(QKeySequence::Save),
         .run = [this,
                 showSaves] { isEditing() ? m_editor->save() : showSaves(NamedSavesDialog::Purpose::Save); },
         .isEnabled = [this, savable = inSavableGame()] { return isEditing() || savable(); }});
    add({.id = "load",
         .text = tr("&Load Game\u2026"),
         .section = MenuSection::GameSave,
         .shortcuts = {Qt::CTRL | Qt::Key_L},
         .run = [showSaves] { showSaves(NamedSavesDialog::Purpose::Load); }});
    add({.id = "exportReplay",
         .text = tr("&Export Replay\u2026"),
         .section = MenuSection::GameExport,
         .shortcuts = {Qt::CTRL | Qt::Key_E},
         .run =
             [this] {
                 Exporter(m_services).exportGame(m_window, m_session->way(), m_session->title().shown());
             },
         .isEnabled = inGame()});
    add({.id = "exportPack",
         .text = tr("Export &Pack with My Solutions\u2026"),
         .section = MenuSection::GameExport,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
         .run = [this] { Exporter(m_services).exportPack(m_window, m_pages->packOnShow()); },
         .isEnabled = [this] { return m_pages->packOnShow() != nullptr; }});
    add({.id = "exportSolutions",
         .text = tr("Export All &Best Solutions\u2026"),
         .section = MenuSection::GameExport,
         .run = [this, exportSolutions] {
             askForFolder(m_window, m_services.profile.settings(),
                          tr("Export All Best Solutions into a Folder"), exportSolutions);
         }});
    add({.id = "replayFolder",
         .text = tr("Show &Replay Folder"),
         .section = MenuSection::GameExport,
         .run = [this] { showFolder(m_services.profile.replayFolder()); }});
    add({.id = "scores",
         .text = tr("S&cores"),
         .section = MenuSection::GameSettings,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
         .run = [this] { m_pages->showPage(Page::Scores); }});
    add({.id = "awards", .text = tr("A&wards"), .section = MenuSection::GameSettings, .run = [this] {
             m_pages->showPage(Page::Awards);
         }});
    add({.id = "settings",
         .text = tr("Se&ttings\u2026"),
         .section = MenuSection::GameSettings,
         .shortcuts = withPlatform(QKeySequence::Preferences, {Qt::CTRL | Qt::Key_Comma}),
         .run = [this] { showSettings(m_window, m_services); },
         .menuRole = QAction::PreferencesRole});
    add({.id = "quit",
         .text = tr("&Quit"),
         .section = MenuSection::GameQuit,
         .shortcuts = withPlatform(QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q}),
         .run = [this] { m_shell.quit(); },
         .menuRole = QAction::QuitRole});
}

void WindowCommands::addProfileCommands()
{
    Profile& profile = m_services.profile;
    Notices& notices = m_services.notices;
    const auto choosePlayer = [this] {
        (new PlayersDialog(m_window, m_services, m_shell.changePlayer))->open();
    };
    const auto exportTo = [this, &profile, &notices](const QString& path) {
        m_session->save();
        m_editor->storeUnsaved();
        if (notices.check(exportProfile(profile, path)))
            notices.tellSaved(path);
    };
    const auto importFrom = [this, &profile, &notices](const QString& path) {
        m_shell.changePlayer([&profile, &notices, path] {
            if (const auto added = importProfile(profile, path); notices.check(added))
                notices.tell(
                    tr("Imported. New scores: %1. New files: %2.").arg(added->games).arg(added->files));
        });
    };

    add({.id = "players",
         .text = tr("&Change the Player\u2026"),
         .section = MenuSection::GameProfile,
         .run = choosePlayer});
    add({.id = "exportProfile",
         .text = tr("&Export the Profile\u2026"),
         .section = MenuSection::GameProfile,
         .run = [this, &profile, exportTo] {
             askToSave(m_window, profile.settings(), tr("Export the Profile"), "tercet", {".tercet-profile"},
                       exportTo);
         }});
    add({.id = "importProfile",
         .text = tr("&Import a Profile\u2026"),
         .section = MenuSection::GameProfile,
         .run = [this, &profile, importFrom] {
             askToOpenProfile(m_window, profile.settings(), importFrom);
         }});
}

} // namespace tercet
