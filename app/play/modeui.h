#pragma once

#include "app/play/command.h"
#include "app/play/controls.h"
#include "app/play/lessontutor.h"
#include "app/play/presenter.h"
#include "app/scene/animator.h"
#include "app/scene/tones.h"
#include "app/session/session.h"
#include "core/game/mode.h"

class QWidget;

// What a mode supplies to the window.
namespace tercet {

struct Budget;
class Commands;
class EditorKit;
struct PictureRequest;
class Profile;
class Settings;
struct SettingsTabContext;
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
    /// Has the scoreboard ask for its figures again.
    std::function<void()> refreshGauges;
    /// Has a picture fly from a place on the board to the scoreboard's Goal gauge number `goal`, counted from
    /// 0, during a span of the stage's animator. With reduced motion nothing flies.
    std::function<void(Art art, QPointF from, int goal, Animator::Span span)> flyToGoal;
    /// The same from the scoreboard's headline to a place on the board.
    std::function<void(Art art, QPointF to, Animator::Span span)> flyFromHeadline;

    /// At a time of the stage's animator.
    void playSound(Sound sound, qreal time) const;
};

/// A mode's parts for one attempt. Each may use those above it, which are destroyed later.
struct BoardParts {
    std::unique_ptr<Presenter> presenter;
    std::unique_ptr<Adviser> adviser = std::make_unique<Adviser>();
    std::unique_ptr<Controls> controls;
    /// Null for a mode without lessons.
    std::unique_ptr<Tutor> tutor;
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
    Notices& notices;
    /// The parent of dialogs.
    QWidget& window;
    /// Opens a level of the open game's mode in the editor, in a new pack.
    std::function<void(const Draft&)> edit;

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

/// One picture of an arrangement. Its place is in design units from the middle.
struct Cutout {
    Art art;
    QPointF center;
    qreal side = 0;
    qreal degrees = 0;
};

/// The top of a mode's card on the home page. The pictures have 220 x 96 units.
struct Cover {
    Tones tones;
    std::vector<Cutout> pictures;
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

    [[nodiscard]] virtual Cover cover() const { return {tones::plum, {{emblem(), {}, 80}}}; }
    /// The pictures of what this mode gains from each chest, of whichever journey.
    [[nodiscard]] virtual std::vector<Art> chestPrizes() const { return {}; }
    /// The ids of the worlds in which its chapters are set, in their order. Further chapters start the list
    /// again.
    [[nodiscard]] virtual QStringList worlds() const { return {"garden"}; }
    /// The commands that only this mode has.
    [[nodiscard]] virtual std::vector<Command> commands(const ModeCommandContext& /*context*/) const
    {
        return {};
    }
    [[nodiscard]] virtual std::vector<SideGame> sideGames() const { return {}; }
    /// Null for a mode without free play.
    [[nodiscard]] virtual std::function<GameForm(Settings&)> freePlay() const { return nullptr; }
    /// Null for a mode that cannot read a level from a picture.
    [[nodiscard]] virtual std::function<void(const PictureRequest&)> pictureReader() const { return nullptr; }
    /// Its own tab of the settings, which the caller takes over. Null for none.
    [[nodiscard]] virtual QWidget* makeSettingsTab(const SettingsTabContext& /*context*/) const
    {
        return nullptr;
    }
    /// The line above the board in a variant other than the plain one.
    [[nodiscard]] virtual QString variantGuidance(Variant /*variant*/) const { return {}; }

    /// Each `game` below is one of this mode's.
    [[nodiscard]] virtual Picture picture(const Game& game) const = 0;
    [[nodiscard]] virtual std::vector<Gauge> gauges(const Game& game,
                                                    const std::optional<Best>& best) const = 0;
    /// Of a finished game: what was missing for a win, or for more stars. It may be empty.
    [[nodiscard]] virtual QString verdict(const Game& game) const = 0;

    /// Of a finished game that was played for points: a title that its score has earned. It may be empty.
    [[nodiscard]] virtual QString rank(const Game& /*game*/) const { return {}; }

    [[nodiscard]] virtual BoardParts mount(const PlayContext& context) const = 0;
};

/// A game as the type that its mode knows it to have.
template <typename Derived>
[[nodiscard]] const Derived& gameAs(const Game& game)
{
    return dynamic_cast<const Derived&>(game);
}

} // namespace tercet
