#include "app/pages/commands/windowcommands.h"

#include "app/pages/dialogs/helpdialog.h"
#include "app/pages/dialogs/settingsdialog.h"
#include "app/play/playpage.h"
#include "app/scene/boardreader.h"
#include "app/scene/boardview.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"

namespace tercet {

void WindowCommands::addViewCommands()
{
    const Condition hasBoard = [this] { return m_pages->boardOnShow() != nullptr; };
    Settings& settings = m_services.profile.settings();
    const auto showsOverlay = std::make_shared<bool>(false);
    const auto toggleOverlay = [this, showsOverlay] {
        *showsOverlay = !*showsOverlay;
        m_pages->playPage().view().setDebugOverlay(*showsOverlay);
    };

    add({.id = "zoomIn",
         .text = tr("Zoom &In"),
         .section = MenuSection::ViewWindow,
         .shortcuts = withPlatform(QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}),
         .run = [this] { m_pages->boardOnShow()->zoom(1); },
         .isEnabled = hasBoard});
    add({.id = "zoomOut",
         .text = tr("Zoom &Out"),
         .section = MenuSection::ViewWindow,
         .shortcuts = withPlatform(QKeySequence::ZoomOut),
         .run = [this] { m_pages->boardOnShow()->zoom(-1); },
         .isEnabled = hasBoard});
    add({.id = "zoomToFit",
         .text = tr("&Whole Board"),
         .section = MenuSection::ViewWindow,
         .shortcuts = {Qt::CTRL | Qt::Key_0},
         .run = [this] { m_pages->boardOnShow()->zoomToFit(); },
         .isEnabled = hasBoard});
    add({.id = "expertTools",
         .text = tr("&Timeline and Expert Tools"),
         .section = MenuSection::ViewWindow,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
         .run = [&settings] { settings.set(expertToolsSetting, !settings.get(expertToolsSetting)); },
         .isChecked = [&settings] { return settings.get(expertToolsSetting); }});
    add({.id = "fullScreen",
         .text = tr("&Full Screen"),
         .section = MenuSection::ViewWindow,
         .shortcuts = withPlatform(QKeySequence::FullScreen, {Qt::Key_F11}),
         .run = [this] { m_window->setWindowState(m_window->windowState() ^ Qt::WindowFullScreen); }});
    add({.id = "debugOverlay",
         .text = tr("Debu&g Overlay"),
         .section = MenuSection::ViewWindow,
         .shortcuts = {Qt::Key_F12},
         .run = toggleOverlay,
         .isChecked = [showsOverlay] { return *showsOverlay; }});
    add({.id = "sound",
         .text = tr("&Sound"),
         .section = MenuSection::ViewWindow,
         .run = [&settings] { settings.set(soundOnSetting, !settings.get(soundOnSetting)); },
         .isChecked = [&settings] { return settings.get(soundOnSetting); }});
}

void WindowCommands::addReadingCommands()
{
    const Condition hasBoard = [this] { return m_pages->boardOnShow() != nullptr; };
    const auto addLook = [&](const QString& id, const QString& text, Qt::Key key, Direction direction) {
        add({.id = id,
             .text = text,
             .section = MenuSection::ViewReading,
             .shortcuts = {Qt::ALT | key},
             .run = [this, direction] { m_pages->boardOnShow()->reader().look(direction); },
             .isEnabled = hasBoard});
    };

    addLook("lookLeft", tr("Look &Left"), Qt::Key_Left, Direction::Left);
    addLook("lookUp", tr("Look &Up"), Qt::Key_Up, Direction::Up);
    addLook("lookRight", tr("Look &Right"), Qt::Key_Right, Direction::Right);
    addLook("lookDown", tr("Look &Down"), Qt::Key_Down, Direction::Down);
    add({.id = "readRow",
         .text = tr("Read the R&ow"),
         .section = MenuSection::ViewReading,
         .shortcuts = {Qt::Key_F2},
         .run = [this] { m_pages->boardOnShow()->reader().readRow(); },
         .isEnabled = hasBoard});
    add({.id = "readScoreboard",
         .text = tr("Read the &Scoreboard"),
         .section = MenuSection::ViewReading,
         .shortcuts = {Qt::Key_F3},
         .run = [this] { m_pages->playPage().readOut(); },
         .isEnabled = inGame()});
}

void WindowCommands::addHelpCommands()
{
    const auto about = [this] {
        const QString text = tr("Tercet %1: match-3, Sokoban and collapse.\nFree software under the MIT "
                                "licence, built with Qt %2.");
        openDialog(m_window, tr("About Tercet"),
                   makeParagraph(TextRole::Body, text.arg(TERCET_VERSION, qVersion())));
    };

    add({.id = "help",
         .text = tr("&How to Play"),
         .section = MenuSection::Help,
         .shortcuts = withPlatform(QKeySequence::HelpContents, {Qt::Key_F1}),
         .run = [this] { showHelp(m_window, m_services, m_pages->modeOnShow()); }});
    add({.id = "about",
         .text = tr("&About Tercet"),
         .section = MenuSection::Help,
         .run = about,
         .menuRole = QAction::AboutRole});
}

} // namespace tercet
