#include "app/pages/commands/windowcommands.h"

#include "app/editor/randomdialog.h"
#include "app/files/qttext.h"
#include "app/pages/dialogs/bookmarksdialog.h"
#include "app/pages/dialogs/solutionsdialog.h"
#include "app/pages/levelpage.h"
#include "app/session/journey.h"
#include "app/session/notices.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "core/catalog/modes.h"
#include "core/catalog/packjson.h"

namespace tercet {

void WindowCommands::addLevelCommands()
{
    const auto canGenerate = [this] { return solversFor(m_pages->modeInMind()).generator != nullptr; };
    const auto useRandom = [this](const Pack& pack) {
        if (pack.size() == 1) {
            m_session->play(SideGame::generated(pack));
        } else if (Result<Source> source = readSource(QByteArray::fromStdString(writePackJson(pack)), {}, {});
                   m_services.notices.check(source)) {
            m_pages->showPack(m_services.profile.library().add(std::move(*source))->info().id);
        }
    };
    const auto askForRandom = [this, useRandom] {
        askForRandomLevels(m_window, m_pages->modeInMind(), useRandom);
    };
    const auto hasMap = [this] { return journeyOf(m_services.profile, m_pages->modeInMind()) != nullptr; };
    const auto moreLevels = [this] { return moreLevelsOf(m_services.profile, m_pages->modeInMind()); };
    const auto showAboutLevel = [this] {
        const About& about = attempt().level().draft().about;
        showAbout(m_window, m_session->title().shown(), oneLine(about.author), toQt(about.notes));
    };

    add({.id = "levels",
         .text = tr("&Level Select"),
         .section = MenuSection::LevelChoose,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
         .run = [this] { m_pages->showLevelSelect(); }});
    add({.id = "library", .text = tr("Librar&y"), .section = MenuSection::LevelChoose, .run = [this] {
             m_pages->showLibrary();
         }});
    add({.id = "moreLevels",
         .text = tr("M&ore Levels"),
         .section = MenuSection::LevelChoose,
         .run = [this, moreLevels] { m_pages->showPack(moreLevels()->info().id); },
         .isEnabled = [moreLevels] { return moreLevels() != nullptr; }});
    add({.id = "showGrid", .run = [this] { m_pages->chooseLevelView(LevelView::Grid); }});
    add({.id = "showMap", .run = [this] { m_pages->chooseLevelView(LevelView::Map); }, .isEnabled = hasMap});
    add({.id = "findLevel",
         .text = tr("&Find a Level"),
         .section = MenuSection::LevelChoose,
         .shortcuts = withPlatform(QKeySequence::Find),
         .run = [this] { m_pages->showLevels().focusSearch(); }});
    add({.id = "goToNumber",
         .text = tr("&Go to Number"),
         .section = MenuSection::LevelChoose,
         .shortcuts = {Qt::CTRL | Qt::Key_G},
         .run = [this] { m_pages->showLevels().focusNumber(); }});
    add({.id = "previousLevel",
         .text = tr("&Previous Level"),
         .section = MenuSection::LevelChoose,
         .shortcuts = {Qt::Key_PageUp},
         .run = [this] { m_session->playNeighbor(-1); },
         .isEnabled = inGame([this] { return m_session->neighbor(-1).has_value(); })});
    add({.id = "nextLevel",
         .text = tr("&Next Level"),
         .section = MenuSection::LevelChoose,
         .shortcuts = {Qt::Key_PageDown},
         .run = [this] { m_session->playNeighbor(1); },
         .isEnabled = inGame([this] { return m_session->neighbor(1).has_value(); })});
    // The way on from a win.
    add({.id = "onward", .run = [this] { m_pages->goOnward(); }, .isEnabled = inGame()});
    add({.id = "daily", .text = tr("&Daily Puzzles"), .section = MenuSection::LevelChoose, .run = [this] {
             m_pages->showPage(Page::Calendar);
         }});
    add({.id = "randomLevel",
         .text = tr("Ne&w Random Level\u2026"),
         .section = MenuSection::LevelChoose,
         .run = askForRandom,
         .isEnabled = canGenerate});
    add({.id = "takeOver",
         .text = tr("&Take Over the Replay"),
         .section = MenuSection::LevelReplay,
         .run = [this] { m_session->takeOver(); },
         .isEnabled =
             inGame([this] { return isWatching() && attempt().game().status() == Status::Playing; })});
    add({.id = "addBookmark",
         .text = tr("&Add Bookmark\u2026"),
         .section = MenuSection::LevelNotes,
         .shortcuts = {Qt::CTRL | Qt::Key_B},
         .run = [this] { BookmarksDialog::addBookmark(m_window, attempt()); },
         .isEnabled = inSavableGame()});
    add({.id = "bookmarks",
         .text = tr("&Bookmarks\u2026"),
         .section = MenuSection::LevelNotes,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
         .run = [this] { (new BookmarksDialog(m_window, m_services, attempt()))->open(); },
         .isEnabled = inSavableGame()});
    add({.id = "solutions",
         .text = tr("Replays and &Solutions\u2026"),
         .section = MenuSection::LevelNotes,
         .shortcuts = {Qt::CTRL | Qt::Key_P},
         .run = [this] { (new SolutionsDialog(m_window, m_services, *m_session))->open(); },
         .isEnabled = inRealGame()});
    add({.id = "aboutLevel",
         .text = tr("About T&his Level"),
         .section = MenuSection::LevelNotes,
         .shortcuts = {Qt::CTRL | Qt::Key_I},
         .run = showAboutLevel,
         .isEnabled = inGame()});
}

} // namespace tercet
