#include "app/modes/sokoban/commands.h"

#include "app/files/qttext.h"
#include "app/modes/sokoban/aids.h"
#include "app/modes/sokoban/controls.h"
#include "app/modes/sokoban/runcommands.h"
#include "app/session/notices.h"
#include "core/base/text.h"
#include "core/sokoban/positionrows.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tercet::sokoban {
namespace {

struct CommandText {
    Q_DECLARE_TR_FUNCTIONS(Sokoban)
};

std::vector<Command> positionCommands(const ModeCommandContext& context)
{
    Session& session = context.session;
    // Reverse play may start with the keeper on a box, for which XSB has no symbol.
    const auto canBeWritten = [&session] {
        const Position& position = gameAs<Game>(session.attempt()->game()).position();
        return !position.boxes[position.keeper];
    };
    const auto rows = [&session] {
        const auto& game = gameAs<Game>(session.attempt()->game());
        return positionRows(game.layout(), game.position());
    };
    const auto copy = [context, rows] {
        QGuiApplication::clipboard()->setText(toQt(join(rows(), "\n") + '\n'));
        context.notices.tell(CommandText::tr("Copied the position."));
    };
    const auto edit = [context, rows] {
        const Attempt& attempt = *context.session.attempt();
        const QString title =
            CommandText::tr("%1, move %2")
                .arg(context.session.title().shown(), QString::number(attempt.history().cursor()));
        context.edit({.about = {title.toStdString(), attempt.level().draft().about.author}, .rows = rows()});
    };
    return {{.id = "copyPosition",
             .text = CommandText::tr("Copy the &Position"),
             .section = MenuSection::ToolsPosition,
             .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
             .run = copy,
             .isEnabled = canBeWritten},
            {.id = "editPosition",
             .text = CommandText::tr("&Edit from Here"),
             .section = MenuSection::ToolsPosition,
             .run = edit,
             .isEnabled = [&session, canBeWritten] { return !session.isTestPlay() && canBeWritten(); }}};
}

std::vector<Command> aidCommands(Settings& settings)
{
    const auto toggle = [&settings](const QString& id, const QString& text, const Setting<bool>& setting,
                                    const QList<QKeySequence>& shortcuts = {}) {
        return Command{.id = id,
                       .text = text,
                       .section = MenuSection::ToolsAids,
                       .shortcuts = shortcuts,
                       .run = [&settings, setting] { settings.set(setting, !settings.get(setting)); },
                       .isChecked = [&settings, setting] { return settings.get(setting); }};
    };
    return {toggle("rulers", CommandText::tr("R&ulers"), rulersSetting, {Qt::CTRL | Qt::Key_U}),
            toggle("keeperReach", CommandText::tr("Show the &Keeper's Reach"), keeperReachSetting,
                   {Qt::CTRL | Qt::Key_K}),
            toggle("deadSquares", CommandText::tr("Mark &Dead Squares for a Box"), deadSquaresSetting),
            toggle("ghosts", CommandText::tr("Show the Re&verse or Forward Game"), ghostsSetting),
            toggle("goThrough", CommandText::tr("Go Through &Boxes"), goThroughSetting)};
}

} // namespace

std::vector<Command> playCommands(const ModeCommandContext& context)
{
    const auto changeView = [context](Symmetry (*change)(Symmetry)) {
        return [context, change] {
            Controls& controls = context.controls<Controls>();
            controls.setView(change(controls.view()));
        };
    };
    Session& session = context.session;
    const auto isInReverse = [&session] { return session.attempt()->history().variant() == reversePlay; };
    std::vector<Command> commands{
        {.id = "reverse",
         .text = CommandText::tr("Play in Re&verse"),
         .section = MenuSection::LevelRestart,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
         .run = [&session, isInReverse] { session.switchTo(isInReverse() ? Variant::plain : reversePlay); },
         .isChecked = isInReverse},
        {.id = "rotateView",
         .text = CommandText::tr("&Rotate"),
         .section = MenuSection::ViewMode,
         .shortcuts = {Qt::CTRL | Qt::Key_T},
         .run = changeView([](Symmetry view) { return view.turned(); })},
        {.id = "mirrorView",
         .text = CommandText::tr("&Mirror"),
         .section = MenuSection::ViewMode,
         .shortcuts = {Qt::CTRL | Qt::Key_M},
         .run = changeView([](Symmetry view) { return view.flipped(); })},
        {.id = "resetView",
         .text = CommandText::tr("&Neither Rotate nor Mirror"),
         .section = MenuSection::ViewMode,
         .run = changeView([](Symmetry /*view*/) { return Symmetry{}; })},
        {.id = "deadlockWarnings",
         .text = CommandText::tr("Warn of &Deadlocks"),
         .section = MenuSection::ViewMode,
         .shortcuts = {Qt::CTRL | Qt::Key_D},
         .run = [context] { context.adviser<Adviser>().toggleDeadlockWarnings(); },
         .isChecked = [context] { return context.settings.get(deadlockWarningSetting); }}};
    for (const std::vector<Command>& group :
         {positionCommands(context), runCommands(context), aidCommands(context.settings)})
        commands.insert(commands.end(), group.begin(), group.end());
    return commands;
}

} // namespace tercet::sokoban
