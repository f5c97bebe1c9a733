#include "app/shell/menus.h"

#include "app/editor/editorpage.h"
#include "app/files/qttext.h"
#include "app/pages/dialogs/bookmarksdialog.h"
#include "app/pages/dialogs/dailydialog.h"
#include "app/pages/dialogs/editorchooser.h"
#include "app/pages/dialogs/filedialogs.h"
#include "app/pages/dialogs/helpdialog.h"
#include "app/pages/dialogs/namedsavesdialog.h"
#include "app/pages/dialogs/playersdialog.h"
#include "app/pages/dialogs/settingsdialog.h"
#include "app/pages/editorsession.h"
#include "app/pages/exporter.h"
#include "app/pages/importer.h"
#include "app/pages/levelpage.h"
#include "app/pages/modeuis.h"
#include "app/pages/noticebar.h"
#include "app/pages/session.h"
#include "app/scene/boardview.h"
#include "app/shell/mainwindow.h"
#include "app/storage/archive.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "core/catalog/modes.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QUrl>

namespace tercet {
namespace {

using Keys = QList<QKeySequence>;

/// The keys that work everywhere, and then those that are usual on this platform.
Keys withPlatform(Keys keys, QKeySequence::StandardKey standard)
{
    for (const QKeySequence& key : QKeySequence::keyBindings(standard)) {
        if (!keys.contains(key))
            keys.append(key);
    }
    return keys;
}

} // namespace

Menus::Menus(MainWindow& window, const Services& services)
    : QObject(&window),
      m_window(&window),
      m_services(services)
{
    QMenuBar& bar = *window.menuBar();
    addGameMenu(*bar.addMenu(tr("&Game")));
    addEditMenu(*bar.addMenu(tr("&Edit")));
    addLevelMenu(*bar.addMenu(tr("&Level")));
    addEditorMenu(*bar.addMenu(tr("Edi&tor")));
    addViewMenu(*bar.addMenu(tr("&View")));
    addHelpMenu(*bar.addMenu(tr("&Help")));
    connect(&services.profile.settings(), &Settings::changed, this,
            [this] { m_sound->setChecked(m_services.profile.settings().get(soundOnSetting)); });
}

QAction* Menus::add(QMenu& menu, const QString& text, const Keys& keys, const std::function<void()>& run,
                    const Condition& applies)
{
    QAction* const action = menu.addAction(text, this, run);
    action->setShortcuts(keys);
    if (applies)
        m_conditions.emplace_back(action, applies);
    return action;
}

Menus::Condition Menus::onBoard(const Condition& also) const
{
    return [this, also] {
        return m_window->page() == MainWindow::Page::Play && m_window->session().attempt() != nullptr &&
               (!also || also());
    };
}

Menus::Condition Menus::inEarnest(const Condition& also) const
{
    return onBoard([this, also] { return !m_window->session().isTestPlay() && (!also || also()); });
}

bool Menus::isEditing() const
{
    return m_window->page() == MainWindow::Page::Editor;
}

Menus::Condition Menus::playing() const
{
    return inEarnest([this] {
        const Attempt& attempt = *m_window->session().attempt();
        return attempt.role() == Attempt::Role::Playing && attempt.canRewind();
    });
}

void Menus::refresh()
{
    for (const auto& [action, applies] : m_conditions)
        action->setEnabled(applies());
    const Attempt* const attempt = m_window->session().attempt();
    m_reverse->setChecked(attempt != nullptr && attempt->history().variant() == anyVariantNamed("reverse"));
    // A mode's actions leave the menu by themselves when its controls go.
    for (QAction* const action :
         attempt != nullptr ? m_window->playPage().viewActions() : QList<QAction*>{}) {
        if (!m_viewMenu->actions().contains(action))
            m_viewMenu->addAction(action);
        action->setEnabled(onBoard()());
    }
}

void Menus::addGameMenu(QMenu& menu)
{
    Session& session = m_window->session();
    Settings& settings = m_services.profile.settings();
    const auto open = [this](const QString& path) { m_window->importer().open(path); };
    const auto showSlots = [this, &session](NamedSavesDialog::Purpose purpose) {
        (new NamedSavesDialog(m_window, m_services, session, purpose))->open();
    };

    add(menu, tr("&Home"), {Qt::ALT | Qt::Key_Home}, [this] { m_window->showPage(MainWindow::Page::Home); });
    m_shortcuts.open = add(menu, tr("&Open a File\u2026"), withPlatform({}, QKeySequence::Open),
                           [this, &settings, open] { askToOpenFile(m_window, settings, open); });
    add(menu, tr("Open a &Folder\u2026"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
        [this, &settings, open] { askToOpenFolder(m_window, settings, open); });
    menu.addSeparator();
    add(
        menu, tr("&Save\u2026"), withPlatform({}, QKeySequence::Save),
        [this, showSlots] {
            isEditing() ? m_window->editor().save() : showSlots(NamedSavesDialog::Purpose::Save);
        },
        [this] { return isEditing() || playing()(); });
    add(menu, tr("&Load Game\u2026"), {Qt::CTRL | Qt::Key_L},
        [showSlots] { showSlots(NamedSavesDialog::Purpose::Load); });
    menu.addSeparator();
    add(
        menu, tr("&Export Replay\u2026"), {Qt::CTRL | Qt::Key_E},
        [this, &session] {
            Exporter(m_services).exportGame(m_window, session.way(), session.title().shown());
        },
        onBoard());
    add(
        menu, tr("Export &Pack with My Solutions\u2026"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
        [this] { Exporter(m_services).exportPack(m_window, m_window->packOnShow()); },
        [this] { return m_window->packOnShow() != nullptr; });
    add(menu, tr("Show &Replay Folder"), {}, [this] { showFolder(m_services.profile.replayFolder()); });
    menu.addSeparator();
    addProfileMenu(*menu.addMenu(tr("Pl&ayers and Profile")));
    m_shortcuts.scores = add(menu, tr("S&cores"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
                             [this] { m_window->showPage(MainWindow::Page::Scores); });
    m_shortcuts.settings =
        add(menu, tr("Se&ttings\u2026"), withPlatform({Qt::CTRL | Qt::Key_Comma}, QKeySequence::Preferences),
            [this] { m_window->showSettings(); });
    m_shortcuts.settings->setMenuRole(QAction::PreferencesRole);
    menu.addSeparator();
    add(menu, tr("&Quit"), withPlatform({Qt::CTRL | Qt::Key_Q}, QKeySequence::Quit), [this] {
        m_window->quit();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addProfileMenu(QMenu& menu)
{
    Profile& profile = m_services.profile;
    NoticeBar& notices = m_services.notices;
    m_shortcuts.players = add(menu, tr("&Change the Player\u2026"), {}, [this, &profile] {
        auto* const dialog = new PlayersDialog(m_window, profile);
        connect(dialog, &PlayersDialog::chosen, this,
                [this, &profile](const QString& id, const QString& name) {
                    m_window->changePlayer([&profile, id, name] {
                        profile.switchPlayer(id);
                        if (id.isEmpty())
                            profile.renamePlayer(name);
                    });
                });
        dialog->open();
    });
    add(menu, tr("&Export the Profile\u2026"), {}, [this, &profile, &notices] {
        m_window->session().save();
        askToSave(m_window, profile.settings(), tr("Export the Profile"), "tercet", {".tercet-profile"},
                  [&profile, &notices](const QString& path) {
                      if (notices.check(exportProfile(profile, path)))
                          notices.tellSaved(path);
                  });
    });
    add(menu, tr("&Import a Profile\u2026"), {}, [this, &profile, &notices] {
        askToOpenProfile(m_window, profile.settings(), [this, &profile, &notices](const QString& path) {
            m_window->changePlayer([&profile, &notices, path] {
                if (const Result<TransferCounts> added = importProfile(profile, path); notices.check(added))
                    notices.tell(
                        tr("Imported. New scores: %1. New files: %2.").arg(added->games).arg(added->files));
            });
        });
    });
}

void Menus::addEditorMenu(QMenu& menu)
{
    EditorSession& editor = m_window->editor();
    const Session& session = m_window->session();
    const Condition editing = [this] { return isEditing(); };
    m_shortcuts.editor = add(menu, tr("&New or Own Pack\u2026"), {Qt::CTRL | Qt::Key_N},
                             [this, &editor] { (new EditorChooser(m_window, m_services, editor))->open(); });
    add(
        menu, tr("Edit a &Copy of This Level"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [&editor, &session] {
            const Level& level = session.attempt()->level();
            // Only the pack has the proofs.
            const PackLevel& packLevel = session.packLevel();
            editor.editCopy(level.mode(), level.rulesVersion(),
                            packLevel.pack ? packLevel.pack->pack().levels[packLevel.index] : level.draft());
        },
        inEarnest());
    menu.addSeparator();
    add(
        menu, tr("&Test Play, and Back"), {Qt::Key_F5}, [this] { m_window->toggleTestPlay(); },
        [this, &session] { return isEditing() || (onBoard()() && session.isTestPlay()); });
    add(menu, tr("&Share Pack\u2026"), {}, [&editor] { editor.share(); }, editing);
    add(menu, tr("&Export in Any Format\u2026"), {}, [&editor] { editor.exportPack(); }, editing);
}

void Menus::addEditMenu(QMenu& menu)
{
    Session& session = m_window->session();
    const Condition editing = [this] { return isEditing(); };
    const auto edits = [this]() -> QUndoStack& { return m_window->editor().document()->undoStack(); };
    add(
        menu, tr("&Undo"), withPlatform({Qt::CTRL | Qt::Key_Z}, QKeySequence::Undo),
        [this, &session, edits] { isEditing() ? edits().undo() : session.attempt()->undo(); },
        [this, &session] { return isEditing() || (onBoard()() && session.attempt()->canUndo()); });
    add(
        menu, tr("&Redo"),
        withPlatform({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, QKeySequence::Redo),
        [this, &session, edits] { isEditing() ? edits().redo() : session.attempt()->redo(); },
        [this, &session] { return isEditing() || (onBoard()() && session.attempt()->canRedo()); });
    menu.addSeparator();
    add(
        menu, tr("Select &All"), withPlatform({}, QKeySequence::SelectAll),
        [this] { m_window->editorPage().canvas().selectAll(); }, editing);
    add(
        menu, tr("Cu&t"), withPlatform({}, QKeySequence::Cut), [this] { m_window->editorPage().cut(); },
        editing);
    add(
        menu, tr("&Copy"), withPlatform({}, QKeySequence::Copy),
        [this, &session] {
            isEditing() ? m_window->editorPage().copy()
                        : Exporter(m_services).copyLevel(session.attempt()->history().record());
        },
        [this] { return m_window->boardOnShow() != nullptr; });
    add(
        menu, tr("Copy &Moves"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        [this, &session] { Exporter(m_services).copyMoves(session.attempt()->history().record()); },
        onBoard());
    add(
        menu, tr("Copy R&eplay"), {}, [this, &session] { Exporter(m_services).copyReplay(session.way()); },
        onBoard());
    add(menu, tr("&Paste Levels, Moves or a Replay"), withPlatform({}, QKeySequence::Paste), [this] {
        if (isEditing())
            m_services.notices.check(m_window->editorPage().paste());
        else if (const QMimeData* const data = QGuiApplication::clipboard()->mimeData())
            m_window->importer().open(*data);
    });
}

void Menus::addLevelMenu(QMenu& menu)
{
    Session& session = m_window->session();
    const auto addStep = [&](const QString& text, Qt::Key key, int direction) {
        add(
            menu, text, {key}, [&session, direction] { session.step(direction); },
            onBoard([&session, direction] { return session.neighbor(direction).has_value(); }));
    };
    add(menu, tr("&Level Select"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L}, [this] { m_window->showLevels(); });
    add(menu, tr("&Find a Level"), withPlatform({}, QKeySequence::Find),
        [this] { m_window->showLevels().focusSearch(); });
    add(menu, tr("&Go to Number"), {Qt::CTRL | Qt::Key_G}, [this] { m_window->showLevels().focusNumber(); });
    addStep(tr("&Previous Level"), Qt::Key_PageUp, -1);
    addStep(tr("&Next Level"), Qt::Key_PageDown, 1);
    m_shortcuts.daily = add(menu, tr("&Daily Puzzles\u2026"), {}, [this, &session] {
        (new DailyDialog(m_window, m_services, session, m_window->modeOnShow()))->open();
    });
    add(menu, tr("Ne&w Random Level\u2026"), {}, [this] { m_window->showLevels().askForRandomLevel(); });
    menu.addSeparator();
    add(
        menu, tr("H&int"), {Qt::CTRL | Qt::Key_H}, [this] { m_window->playPage().hint(); },
        onBoard([this] { return m_window->playPage().canHint(); }));
    add(
        menu, tr("S&olve from Here"), {Qt::CTRL | Qt::Key_J}, [this] { m_window->playPage().solve(); },
        onBoard([this] { return m_window->playPage().canSolve(); }));
    add(
        menu, tr("&Restart"), {Qt::CTRL | Qt::Key_R}, [&session] { session.attempt()->restart(); },
        onBoard([&session] { return session.attempt()->canRestart(); }));
    m_reverse = add(
        menu, tr("Play in Re&verse"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
        [&session] {
            session.switchTo(session.attempt()->history().variant() == anyVariantNamed("reverse")
                                 ? Variant::plain
                                 : anyVariantNamed("reverse"));
        },
        inEarnest([&session] {
            return std::ranges::count(session.attempt()->level().mode().variants(),
                                      anyVariantNamed("reverse")) > 0;
        }));
    m_reverse->setCheckable(true);
    add(
        menu, tr("&Take Over the Replay"), {}, [&session] { session.takeOver(); }, onBoard([&session] {
            return session.attempt()->role() == Attempt::Role::Watching &&
                   session.attempt()->game().status() == Status::Playing;
        }));
    menu.addSeparator();
    add(
        menu, tr("&Add Bookmark\u2026"), {Qt::CTRL | Qt::Key_B},
        [this, &session] { BookmarksDialog::addBookmark(m_window, *session.attempt()); }, playing());
    add(
        menu, tr("&Bookmarks\u2026"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
        [this, &session] { (new BookmarksDialog(m_window, m_services, *session.attempt()))->open(); },
        playing());
    add(
        menu, tr("Replays and &Solutions\u2026"), {Qt::CTRL | Qt::Key_P},
        [this] { m_window->showSolutions(); }, inEarnest());
    add(
        menu, tr("About T&his Level"), {Qt::CTRL | Qt::Key_I},
        [this, &session] {
            const About& about = session.attempt()->level().draft().about;
            showAbout(m_window, session.title().shown(), oneLine(about.author), toQt(about.notes));
        },
        onBoard());
}

void Menus::addViewMenu(QMenu& menu)
{
    m_viewMenu = &menu;
    const Condition hasBoard = [this] { return m_window->boardOnShow() != nullptr; };
    Settings& settings = m_services.profile.settings();
    add(
        menu, tr("Zoom &In"),
        withPlatform({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, QKeySequence::ZoomIn),
        [this] { m_window->boardOnShow()->zoom(1); }, hasBoard);
    add(
        menu, tr("Zoom &Out"), withPlatform({}, QKeySequence::ZoomOut),
        [this] { m_window->boardOnShow()->zoom(-1); }, hasBoard);
    add(
        menu, tr("&Whole Board"), {Qt::CTRL | Qt::Key_0}, [this] { m_window->boardOnShow()->zoomToFit(); },
        hasBoard);
    add(menu, tr("&Full Screen"), withPlatform({Qt::Key_F11}, QKeySequence::FullScreen),
        [this] { m_window->setWindowState(m_window->windowState() ^ Qt::WindowFullScreen); });
    QAction* const debug = add(menu, tr("Debu&g Overlay"), {Qt::Key_F12}, [] {});
    debug->setCheckable(true);
    connect(debug, &QAction::toggled, this,
            [this](bool shown) { m_window->playPage().view().setDebugOverlay(shown); });
    m_sound = add(menu, tr("&Sound"), {},
                  [&settings] { settings.set(soundOnSetting, !settings.get(soundOnSetting)); });
    m_sound->setCheckable(true);
    m_sound->setChecked(settings.get(soundOnSetting));
    menu.addSeparator();
}

void Menus::addHelpMenu(QMenu& menu)
{
    m_shortcuts.help = add(menu, tr("&How to Play"), withPlatform({Qt::Key_F1}, QKeySequence::HelpContents),
                           [this] { showHelp(m_window, m_services, m_window->modeOnShow()); });
    add(menu, tr("&About Tercet"), {}, [this] {
        openDialog(m_window, tr("About Tercet"),
                   makeParagraph(TextRole::Body, tr("Tercet %1: match-3, Sokoban and collapse.\nFree "
                                                    "software under the MIT licence, built with Qt %2.")
                                                     .arg(TERCET_VERSION, qVersion())));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace tercet
