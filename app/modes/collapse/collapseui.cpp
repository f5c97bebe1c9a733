#include "app/modes/collapse/collapseui.h"

#include "app/modes/collapse/controls.h"
#include "app/modes/collapse/freeplayform.h"
#include "app/modes/collapse/kit.h"
#include "app/modes/collapse/lessons.h"
#include "app/modes/collapse/presenter.h"
#include "app/play/resulttext.h"
#include "app/widgets/widgets.h"
#include "core/collapse/generator/freeplay.h"
#include "core/collapse/mode.h"

#include <QCoreApplication>

namespace tercet::collapse {
namespace {

class Ui final : public ModeUi {
    Q_DECLARE_TR_FUNCTIONS(Collapse)

public:
    [[nodiscard]] const Mode& rules() const override { return mode(); }
    [[nodiscard]] QString name() const override { return tr("Collapse"); }

    [[nodiscard]] Art emblem() const override { return {"block-1"}; }
    [[nodiscard]] const EditorKit& kit() const override { return editorKit(); }
    [[nodiscard]] QStringList worlds() const override
    {
        return {"reef", "desert", "night", "autumn", "frost", "sky", "garden", "cave", "harbour", "castle"};
    }

    [[nodiscard]] Cover cover() const override
    {
        constexpr std::array<Art, 4> blocks{{{"block-0"}, {"block-1"}, {"block-2"}, {"block-3"}}};
        Cover cover{tones::teal, {}};
        for (const int color : {0, 0, 2, 2, 1, 0, 3, 3, 2, 1}) {
            const auto [row, column] = std::div(static_cast<int>(cover.pictures.size()), 5);
            cover.pictures.push_back({blocks[color], QPointF((40 * column) - 80, (40 * row) - 20), 39});
        }
        return cover;
    }

    [[nodiscard]] std::vector<HelpLine> help() const override
    {
        return {{{{"block-0"}, {"block-0"}, {"block-0"}},
                 tr("Click a group of touching tiles of one colour to clear it. The tiles above fall, and "
                    "gaps close to the left.")},
                {{{"block-1"}, {"block-1"}, {"star"}},
                 tr("Big groups are worth far more than small ones. Point at a group to see its worth.")},
                {{{"block-2"}, {"block-3"}, {"tick"}},
                 tr("The game ends when no group is left, and is won if the level's goals are met.")},
                {{{"block-4"}},
                 tr("Under the Slide rules single tiles pop too, every row closes to the left, and the "
                    "clicks are limited.")},
                {{{"chick"}}, tr("A chick falls with the tiles, and is free when it reaches the floor.")},
                {{{"block-7-asleep"}},
                 tr("A sleeping colour is saved for last: it wakes when all the other colours have gone.")}};
    }

    [[nodiscard]] std::vector<SideGame> sideGames() const override
    {
        return {{runLevel(variantName(popStarRun).toStdString()), popStarRun}};
    }

    [[nodiscard]] std::function<GameForm(Settings&)> freePlay() const override { return makeFreePlayForm; }

    [[nodiscard]] QString variantGuidance(Variant /*variant*/) const override
    {
        return tr(
            "Reach the target before the board runs out of groups. Fewer than ten tiles left earn a bonus.");
    }

    [[nodiscard]] Picture picture(const tercet::Game& game) const override
    {
        return pictureOf(gameAs<Game>(game));
    }

    [[nodiscard]] std::vector<Gauge> gauges(const tercet::Game& any,
                                            const std::optional<Best>& best) const override
    {
        const auto& game = gameAs<Game>(any);
        return Figures(game).gauges(game, best);
    }

    [[nodiscard]] QString verdict(const tercet::Game& any) const override
    {
        const auto& game = gameAs<Game>(any);
        const Setup& setup = game.setup();
        if (game.isRun())
            return tr("The run ends at stage %1, %2 short of its target.")
                .arg(game.stage())
                .arg(numberText(game.target() - game.score()));
        if (game.status() == Status::Won) {
            const int clicks = game.counters().moves;
            if (const std::optional<int> maxClicks = setup.maxClicksFor(2); maxClicks && clicks > *maxClicks)
                return tr("Two stars allow %n click(s).", nullptr, *maxClicks);
            if (const std::optional<int> maxClicks = setup.maxClicksFor(3); maxClicks && clicks > *maxClicks)
                return tr("Three stars allow %n click(s).", nullptr, *maxClicks);
            return nextStarText(setup.starScores(), game.score());
        }
        QStringList missing{game.counters().moves == setup.maxClicks ? tr("Out of clicks.")
                                                                     : tr("No group is left.")};
        if (game.chicksLeft() > 0)
            missing.append(tr("%n chick(s) did not reach the floor.", nullptr, game.chicksLeft()));
        if (const std::optional<Color> asleep = game.asleep())
            missing.append(tr("%n tile(s) kept the sleepers from waking.", nullptr,
                              game.tilesLeft() - countColors(game.tiles())[indexOf(*asleep)]));
        else if (setup.maxLeft && game.tilesLeft() > *setup.maxLeft)
            missing.append(tr("You were %n tile(s) short.", nullptr, game.tilesLeft() - *setup.maxLeft));
        if (setup.minScore && game.score() < *setup.minScore)
            missing.append(tr("The score is %1 short.").arg(numberText(*setup.minScore - game.score())));
        return missing.join(' ');
    }

    [[nodiscard]] BoardParts mount(const PlayContext& context) const override
    {
        BoardParts parts = makeBoardParts<Presenter, Adviser, Controls>(context);
        parts.tutor = std::make_unique<Tutor>(context, syllabus());
        return parts;
    }
};

} // namespace

std::unique_ptr<ModeUi> makeUi()
{
    return std::make_unique<Ui>();
}

} // namespace tercet::collapse
