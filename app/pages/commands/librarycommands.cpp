#include "app/pages/commands/windowcommands.h"

#include "app/pages/levelpage.h"
#include "app/session/session.h"

namespace tercet {

void WindowCommands::addLibraryCommands()
{
    add({.id = "findInAllPacks",
         .text = tr("Find in All Pac&ks"),
         .section = MenuSection::LevelChoose,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
         .run = [this] {
             // Where no game is in view, the player most likely means that of the packs that they have added.
             if (m_pages->modeOnShow() == nullptr)
                 m_pages->showLibrary();
             m_pages->showLevels().searchAllPacks();
         }});
    add({.id = "nextUnsolved",
         .text = tr("Next &Unsolved Level"),
         .section = MenuSection::LevelChoose,
         .shortcuts = {Qt::CTRL | Qt::Key_PageDown},
         .run = [this] { m_pages->playNextUnsolved(); },
         .isEnabled =
             [this] {
                 return m_pages->modeOnShow() != nullptr && !isEditing() && !m_session->isTestPlay();
             }});
}

} // namespace tercet
