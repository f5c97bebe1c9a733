#pragma once

#include "app/play/command.h"
#include "app/play/controls.h"
#include "app/play/presenter.h"
#include "app/session/session.h"
#include "core/game/mode.h"

class QWidget;

// What a mode supplies to the window.
namespace tercet {

struct Budget;
class Commands;
class EditorKit;
class Profile;
class Settings;
class SoundPlayer;
class Stage;
enum class Sound : std::uint8_t;

/// What a mode works with while one attempt is on the play page. All of it outlives the mode's parts.
struct PlayContext {
    Attempt& attempt;
    Stage& stage;
    SoundPlayer& sounds;
    Settings& settings;
    const Commands& commands;
    /// Null in the editor's test play, which earns and spends nothing.
    Profile* profile = nullptr;
    /// Has the side panel ask for its figures again.
    std::function<void()> refreshGauges;

    /// At a time of the stage's animator.
    void playSound(Sound sound, qreal time) const;
};

/// A mode's parts for one attempt. Each may use those above it, which are destroyed later.
struct BoardParts {
    std::unique_ptr<Presenter> presenter;
    std::unique_ptr<Adviser> adviser = std::make_unique<Adviser>();
    std::unique_ptr<Controls> controls;
};

/// For a mode whose controls use both its presenter and its adviser.
template <typename ModePresenter, typename ModeAdviser, typename ModeControls>
[[nodiscard]] BoardParts makeBoardParts(const PlayContext& context)
{
    auto presenter = std::make_unique<ModePresenter>(context);
    auto adviser = std::make_unique<ModeAdviser>(context);
    auto controls = std::make_unique<ModeControls>(context, *presenter, *adviser);
    return {std::move(presenter), std::move(adviser), std::move(controls)};
}

/// What a mode's commands act on. They can be run, and are asked whether they are enabled, only while a game
/// of their mode is on show. One that has no tool button is asked for its check mark on other pages too, and
/// must then keep to `session` and `settings`.
struct ModeCommandContext {
    Session& session;
    Settings& settings;
    std::function<const BoardParts&()> parts;

    template <typename Derived>
    [[nodiscard]] Derived& controls() const
    {
        return dynamic_cast<Derived&>(*parts().controls);
    }
    template <typename Derived>
    [[nodiscard]] Derived& adviser() const
    {
        return dynamic_cast<Derived&>(*parts().adviser);
    }
};

/// Makes a game for free play. It runs off the window's thread.
using GameMaker = std::function<SideGame(const Budget&)>;

/// Asks the player what game to make.
struct GameForm {
    /// The caller takes it over.
    QWidget* widget = nullptr;
    std::function<GameMaker()> take;
};

/// A line of the help, behind a few pictures.
struct HelpLine {
    std::vector<Art> pictures;
    QString text;
};

/// All that the window knows about a game, beside the ModeDescriptor of its rules.
class ModeUi {
public:
    virtual ~ModeUi() = default;

    [[nodiscard]] virtual const Mode& rules() const = 0;
    [[nodiscard]] virtual QString name() const = 0;
    [[nodiscard]] virtual Art emblem() const = 0;
    [[nodiscard]] virtual std::vector<HelpLine> help() const = 0;
    [[nodiscard]] virtual const EditorKit& kit() const = 0;

    /// The commands that only this mode has.
    [[nodiscard]] virtual std::vector<Command> commands(const ModeCommandContext& /*context*/) const
    {
        return {};
    }
    [[nodiscard]] virtual std::vector<SideGame> sideGames() const { return {}; }
    /// Null for a mode without free play.
    [[nodiscard]] virtual std::function<GameForm(Settings&)> freePlay() const { return nullptr; }
    /// The line above the board in a variant other than the plain one.
    [[nodiscard]] virtual QString variantGuidance(Variant /*variant*/) const { return {}; }

    /// Each `game` below is one of this mode's.
    [[nodiscard]] virtual Picture picture(const Game& game) const = 0;
    [[nodiscard]] virtual std::vector<Gauge> gauges(const Game& game,
                                                    const std::optional<Best>& best) const = 0;
    /// Of a finished game: what was missing for a win, or for more stars. It may be empty.
    [[nodiscard]] virtual QString verdict(const Game& game) const = 0;

    [[nodiscard]] virtual BoardParts mount(const PlayContext& context) const = 0;
};

/// A game as the type that its mode knows it to have.
template <typename Derived>
[[nodiscard]] const Derived& gameAs(const Game& game)
{
    return dynamic_cast<const Derived&>(game);
}

} // namespace tercet
