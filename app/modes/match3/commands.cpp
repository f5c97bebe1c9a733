#include "app/modes/match3/commands.h"

#include "app/modes/match3/controls.h"
#include "app/modes/match3/drawing.h"

namespace tercet::match3 {
namespace {

struct CommandText {
    Q_DECLARE_TR_FUNCTIONS(Match3)
};

Command boosterCommand(const ModeCommandContext& context, Action::Kind kind, Qt::Key key)
{
    const auto count = [context, kind] { return context.adviser<Adviser>().boosters().count(kind); };
    const auto button = [=]() -> std::optional<ToolButton> {
        if (context.session.isTestPlay() || !suitsLevel(kind, context.controls<Controls>().game()))
            return std::nullopt;
        return ToolButton{boosterArt(kind), boosterName(kind),
                          count() > 0 ? QString() : CommandText::tr("Each new star earns a booster."),
                          QString::number(count())};
    };
    return {.id = boosterCommandId(kind),
            .keys = {key},
            .keyLabel = boosterName(kind),
            .repeats = false,
            .run = [=] { context.controls<Controls>().useBooster(kind); },
            .isEnabled = [=] { return count() > 0 && !context.controls<Controls>().countdown().isPaused(); },
            .isChecked = [=] { return context.controls<Controls>().armedBooster() == kind; },
            .toolButton = button};
}

Command pauseCommand(const ModeCommandContext& context)
{
    const auto countdown = [context]() -> Countdown& { return context.controls<Controls>().countdown(); };
    const auto button = [=]() -> std::optional<ToolButton> {
        if (!context.session.attempt()->game().isTimed())
            return std::nullopt;
        return countdown().isPaused() ? ToolButton{{"icon-play"}, CommandText::tr("Resume")}
                                      : ToolButton{{"icon-pause"}, CommandText::tr("Pause")};
    };
    return {.id = "pause",
            .keys = {Qt::Key_P},
            .keyLabel = CommandText::tr("Pause a timed game"),
            .repeats = false,
            .run = [=] { countdown().setPaused(!countdown().isPaused()); },
            .isEnabled = [=] { return countdown().isUnderWay(); },
            .isChecked = [=] { return countdown().isPaused(); },
            .toolButton = button};
}

Command finishCommand(const ModeCommandContext& context)
{
    const auto button = [context]() -> std::optional<ToolButton> {
        if (context.session.attempt()->history().variant() != endlessPlay)
            return std::nullopt;
        return ToolButton{
            {"icon-flag"}, CommandText::tr("Finish"), CommandText::tr("Finish and keep the score")};
    };
    return {.id = "finish",
            .keys = {Qt::Key_F},
            .keyLabel = CommandText::tr("Finish an endless game"),
            .repeats = false,
            .run = [context] { context.controls<Controls>().play({Action::Kind::Finish}); },
            .isEnabled = [context] { return context.session.attempt()->game().counters().moves > 0; },
            .toolButton = button};
}

} // namespace

bool suitsLevel(Action::Kind booster, const Game& game)
{
    return booster == Action::Kind::MoreMoves ? game.movesLeft().has_value()
                                              : booster != Action::Kind::Shuffle || !game.setup().isPuzzle();
}

QString boosterCommandId(Action::Kind booster)
{
    constexpr std::array ids{"hammer", "swap", "shuffle", "moves"};
    return ids.at(std::ranges::find(boosterKinds, booster) - boosterKinds.begin());
}

std::vector<Command> modeCommands(const ModeCommandContext& context)
{
    Settings& settings = context.settings;
    return {boosterCommand(context, Action::Kind::Hammer, Qt::Key_1),
            boosterCommand(context, Action::Kind::FreeSwap, Qt::Key_2),
            boosterCommand(context, Action::Kind::Shuffle, Qt::Key_3),
            boosterCommand(context, Action::Kind::MoreMoves, Qt::Key_4),
            pauseCommand(context),
            finishCommand(context),
            {.id = "wiggle",
             .text = CommandText::tr("Wiggle a Move When I&dle"),
             .section = MenuSection::ViewMode,
             .run = [&settings] { settings.set(wiggleSetting, !settings.get(wiggleSetting)); },
             .isChecked = [&settings] { return settings.get(wiggleSetting); }}};
}

} // namespace tercet::match3
