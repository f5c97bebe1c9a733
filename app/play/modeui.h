#pragma once

#include "app/scene/boardinput.h"
#include "app/scene/picture.h"
#include "app/storage/scoreentry.h"
#include "core/game/mode.h"

#include <QObject>

#include <functional>

class QAction;
class QWidget;

// What a mode supplies to the window.
namespace tercet {

class Attempt;
struct Budget;
class EditorKit;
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
    /// Null in the editor's test play, which earns and spends nothing.
    Settings* playerData = nullptr;
    /// Has the side panel ask for its figures again.
    std::function<void()> refreshGauges;
    /// Hands moves that go on from the present position to the timeline, which plays them.
    std::function<void(const Moves&)> showMoves;

    /// At a time of the stage's animator.
    void playSound(Sound sound, qreal time) const;
};

/// One figure in the side panel.
struct Gauge {
    QString label;
    QString value;
    QString note;
    /// From 0 to 1, if it is on its way to a goal.
    std::optional<qreal> progress;
    /// Pictures with counts, shown instead of the value. One without a count is done.
    std::vector<std::pair<Art, QString>> items;
};

/// Draws a game. It keeps a copy of the game, plays each move on that to learn its events, and
/// plays those back; it decides no rule.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// Draws from the state alone, and ends any animation.
    virtual void show(const Game& game) = 0;
    /// Legal moves that follow what it has drawn. They are animated after whatever is under way.
    virtual void animate(std::span<const Move> moves) = 0;
    /// The figures of what it shows, while those lag behind the game's.
    [[nodiscard]] virtual std::optional<std::vector<Gauge>>
    passingGauges(const std::optional<Best>& /*best*/) const
    {
        return std::nullopt;
    }
};

/// Something that the player should know about the position, and what they can do about it.
struct Advice {
    enum class Tone : std::uint8_t { Warning, Note };

    QString text;
    QString actionText;
    std::function<void()> action;
    Tone tone = Tone::Warning;
};

/// A button with a picture in the side panel, while a game is under way.
struct Tool {
    Art art;
    QString name;
    QString tip;
    /// The usual one; the player may have chosen another.
    Qt::Key key = Qt::Key_unknown;
    QString badge;
    bool enabled = true;
    bool active = false;
    std::function<void()> use;
};

/// Turns input into moves, and owns the marks on the stage.
class Controls : public QObject, public BoardInput {
    Q_OBJECT

public:
    enum class Change : std::uint8_t { Advanced, Jumped, CameToRest };

    /// Called after the presenter has heard of the change.
    virtual void refresh(Change change) = 0;
    /// At the end of a game it goes on the result panel.
    [[nodiscard]] virtual std::optional<Advice> advice() { return std::nullopt; }
    [[nodiscard]] virtual std::vector<Tool> tools() { return {}; }
    [[nodiscard]] virtual bool givesHints() const { return false; }
    virtual void hint() {}
    /// The name of the button that has the solver play on from here. Empty if there is none.
    [[nodiscard]] virtual QString solveText() const { return {}; }
    virtual void solve() {}
    /// For the View menu.
    [[nodiscard]] virtual QList<QAction*> viewActions() const { return {}; }

signals:
    /// The advice or the tools are other ones, although the game is the same.
    void changed();
};

/// The controls may use the presenter, and are destroyed first.
struct BoardParts {
    std::unique_ptr<Presenter> presenter;
    std::unique_ptr<Controls> controls;
};

/// A game that stands beside the levels, with scores of its own.
struct SideGame {
    LevelPtr level;
    Variant variant = Variant::plain;
};

/// It runs off the window's thread.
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

/// Empty for the plain one.
[[nodiscard]] QString variantName(Variant variant);

class ModeUi {
public:
    virtual ~ModeUi() = default;

    [[nodiscard]] virtual const Mode& rules() const = 0;
    [[nodiscard]] virtual QString name() const = 0;
    [[nodiscard]] virtual Art emblem() const = 0;
    [[nodiscard]] virtual std::vector<HelpLine> help() const = 0;
    [[nodiscard]] virtual const EditorKit& kit() const = 0;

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
