#include "app/modes/sokoban/commands.h"

#include "app/modes/sokoban/controls.h"

#include <QCoreApplication>

namespace tercet::sokoban {
namespace {

struct CommandText {
    Q_DECLARE_TR_FUNCTIONS(Sokoban)
};

} // namespace

std::vector<Command> playCommands(const ModeCommandContext& context)
{
    Session& session = context.session;
    const auto isInReverse = [&session] { return session.attempt()->history().variant() == reversePlay; };
    return {
        {.id = "reverse",
         .text = CommandText::tr("Play in Re&verse"),
         .section = MenuSection::LevelRestart,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
         .run = [&session, isInReverse] { session.switchTo(isInReverse() ? Variant::plain : reversePlay); },
         .isEnabled = [&session] { return !session.isTestPlay(); },
         .isChecked = isInReverse},
        {.id = "rotateView",
         .text = CommandText::tr("&Rotate"),
         .section = MenuSection::ViewMode,
         .shortcuts = {Qt::CTRL | Qt::Key_T},
         .run = [context] { context.controls<Controls>().rotateView(); }},
        {.id = "mirrorView",
         .text = CommandText::tr("&Mirror"),
         .section = MenuSection::ViewMode,
         .shortcuts = {Qt::CTRL | Qt::Key_M},
         .run = [context] { context.controls<Controls>().mirrorView(); }},
        {.id = "deadlockWarnings",
         .text = CommandText::tr("Warn of &Deadlocks"),
         .section = MenuSection::ViewMode,
         .shortcuts = {Qt::CTRL | Qt::Key_D},
         .run = [context] { context.adviser<Adviser>().toggleDeadlockWarnings(); },
         .isChecked = [context] { return context.settings.get(deadlockWarningSetting); }}};
}

} // namespace tercet::sokoban
