#include "app/modes/sokoban/sokobanui.h"

#include "app/modes/sokoban/commands.h"
#include "app/modes/sokoban/controls.h"
#include "app/modes/sokoban/drawing.h"
#include "app/modes/sokoban/kit.h"
#include "app/modes/sokoban/lessons.h"
#include "app/modes/sokoban/screenshot/picturedialog.h"
#include "app/modes/sokoban/skin/skintab.h"
#include "app/widgets/widgets.h"
#include "core/sokoban/mode.h"

#include <QCoreApplication>

namespace tercet::sokoban {
namespace {

class Ui final : public ModeUi {
    Q_DECLARE_TR_FUNCTIONS(Sokoban)

public:
    [[nodiscard]] const Mode& rules() const override { return mode(); }
    [[nodiscard]] QString name() const override { return tr("Sokoban"); }

    [[nodiscard]] Art emblem() const override { return {"box"}; }
    [[nodiscard]] const EditorKit& kit() const override { return editorKit(); }
    [[nodiscard]] QStringList worlds() const override
    {
        return {"harbour", "garden", "autumn",  "sky",    "reef",   "castle", "cave",
                "desert",  "frost",  "harbour", "night",  "castle", "reef",   "sky",
                "cave",    "desert", "autumn",  "castle", "harbour"};
    }

    [[nodiscard]] Cover cover() const override
    {
        return {tones::blue,
                {{{"keeper-push-right"}, {-58, 0}, 84}, {{"box"}, {8, 2}, 70}, {{"goal"}, {76, 4}, 56}}};
    }

    [[nodiscard]] std::vector<HelpLine> help() const override
    {
        return {
            {{{"keeper-push-right"}, {"box"}, {"goal"}},
             tr("Push every box onto a goal. The keeper pushes one box at a time and cannot pull.")},
            {{{"box-placed"}, {"star"}}, tr("A box on a goal turns green. Fewer pushes earn more stars.")},
            {{{"wall"}, {"box"}, {"warning"}},
             tr("A box in a corner stays there. The game tells you when a position is lost, and undo costs "
                "nothing.")},
            {{{"box"}, {"mark-reach"}, {"mark-drop"}},
             tr("Click a square to walk there. Click or drag a box to see where it can go, and drop it on a "
                "dot. The wheel undoes and redoes.")},
            {{{"keeper-left"}, {"box"}},
             tr("Play in Reverse, in the Level menu, starts from the goals and pulls the boxes back. A win "
                "there counts as a solution.")}};
    }

    [[nodiscard]] std::vector<Command> commands(const ModeCommandContext& context) const override
    {
        return playCommands(context);
    }

    [[nodiscard]] std::function<void(const PictureRequest&)> pictureReader() const override
    {
        return screenshot::openPictureDialog;
    }

    [[nodiscard]] QWidget* makeSettingsTab(const SettingsTabContext& context) const override
    {
        return makeSkinTab(context);
    }

    [[nodiscard]] QString variantGuidance(Variant /*variant*/) const override
    {
        return tr("Pull the boxes back onto the rings. Hold Shift to walk without pulling. Until the first "
                  "pull the keeper can jump anywhere.");
    }

    [[nodiscard]] Picture picture(const tercet::Game& game) const override
    {
        return {groundOf(gameAs<Game>(game), {}), piecesOf(gameAs<Game>(game), {})};
    }

    [[nodiscard]] std::vector<Gauge> gauges(const tercet::Game& any,
                                            const std::optional<Best>& best) const override
    {
        const auto& game = gameAs<Game>(any);
        const Counters counters = game.counters();
        const bool isInReverse = game.variant() == reversePlay;
        const int boxes = game.layout().boxCount;
        const int left = boxes - game.boxesPlaced();
        const auto bestText = [](Score count) { return tr("best %1").arg(numberText(count)); };
        std::vector<Gauge> gauges{
            {.label = isInReverse ? tr("Pulls") : tr("Pushes"),
             .value = numberText(counters.measured),
             .note = best ? bestText(best->byMeasure.measured) : QString(),
             .kind = Gauge::Kind::Headline},
            {.label = tr("Boxes"),
             .value = left > 0 ? numberText(left) : QString(),
             .progress = static_cast<qreal>(game.boxesPlaced()) / boxes,
             .kind = Gauge::Kind::Goal,
             .art = {"box"}},
            {tr("Moves"), numberText(counters.moves), best ? bestText(best->byMoves.moves) : QString()}};
        for (int stars = 3; stars >= 2 && game.level().par() && !isInReverse; --stars) {
            const int pushes = game.level().maxPushesFor(stars);
            if (stars == 2 && pushes == game.level().maxPushesFor(3))
                break;
            gauges.push_back({.value = tr("%n push(es)", nullptr, pushes),
                              .progress = static_cast<qreal>(counters.measured) / std::max(1, pushes),
                              .kind = Gauge::Kind::StarLimit,
                              .stars = stars});
        }
        return gauges;
    }

    [[nodiscard]] QString verdict(const tercet::Game& any) const override
    {
        const auto& game = gameAs<Game>(any);
        if (game.variant() == reversePlay)
            return tr("Played backwards, this is a solution. It is under Replays.");
        const int stars = game.level().stars(game.counters()).value_or(3);
        if (stars == 3)
            return {};
        const auto extra = static_cast<int>(game.counters().measured - game.level().maxPushesFor(stars + 1));
        return stars == 1 ? tr("%n push(es) fewer would earn two stars.", nullptr, extra)
                          : tr("%n push(es) fewer would earn three stars.", nullptr, extra);
    }

    [[nodiscard]] BoardParts mount(const PlayContext& context) const override
    {
        BoardParts parts = makeBoardParts<Presenter, Adviser, Controls>(context);
        parts.tutor =
            std::make_unique<Tutor>(context, syllabus(dynamic_cast<const Presenter&>(*parts.presenter),
                                                      dynamic_cast<const Adviser&>(*parts.adviser)));
        return parts;
    }
};

} // namespace

std::unique_ptr<ModeUi> makeUi()
{
    return std::make_unique<Ui>();
}

} // namespace tercet::sokoban
