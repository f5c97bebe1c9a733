#include "app/shell/menubar.h"

#include "app/play/commands.h"

#include <QCoreApplication>
#include <QMenuBar>

namespace tercet {
namespace {

struct MenuText {
    Q_DECLARE_TR_FUNCTIONS(MenuBar)
};

} // namespace

void fillMenuBar(QMenuBar& bar, const Commands& commands)
{
    using enum MenuSection;
    const auto addGroup = [&](QWidget& menu, std::initializer_list<MenuSection> sections) {
        for (const MenuSection section : sections) {
            for (const Commands::Entry& entry : commands.entries()) {
                if (entry.command.section == section)
                    menu.addAction(entry.action);
            }
        }
    };
    // A menu shows no separator at its end, so every group can be followed by one.
    const auto addGroups = [&](QMenu& menu,
                               std::initializer_list<std::initializer_list<MenuSection>> groups) {
        for (const std::initializer_list<MenuSection> sections : groups) {
            addGroup(menu, sections);
            menu.addSeparator();
        }
    };

    qDeleteAll(bar.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    QMenu& game = *bar.addMenu(MenuText::tr("&Game"));
    addGroups(game, {{GameOpen}, {GameSave}, {GameExport}});
    QMenu& players = *game.addMenu(MenuText::tr("Pl&ayers and Profile"));
    // macOS would guess from the words of a translation whether this belongs in the application's menu.
    players.menuAction()->setMenuRole(QAction::NoRole);
    addGroups(players, {{GameProfile}});
    addGroups(game, {{GameSettings}, {GameQuit}});
    addGroups(*bar.addMenu(MenuText::tr("&Edit")), {{EditUndo}, {EditClipboard}});
    addGroups(*bar.addMenu(MenuText::tr("&Level")),
              {{LevelChoose}, {LevelHelp, LevelRestart, LevelReplay}, {LevelNotes}});
    addGroups(*bar.addMenu(MenuText::tr("Edi&tor")), {{EditorOpen}, {EditorPack}});
    QMenu& view = *bar.addMenu(MenuText::tr("&View"));
    addGroup(view, {ViewWindow});
    addGroups(*view.addMenu(MenuText::tr("Screen R&eader")), {{ViewReading}});
    view.addSeparator();
    addGroups(view, {{ViewMode}});
    commands.fillToolsMenu(*bar.addMenu(MenuText::tr("T&ools")));
    addGroups(*bar.addMenu(MenuText::tr("&Help")), {{Help}});
    // A shortcut works only if its action belongs to a widget.
    addGroup(*bar.window(), {None});
}

} // namespace tercet
