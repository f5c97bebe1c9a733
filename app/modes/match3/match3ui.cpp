#include "app/modes/match3/match3ui.h"

#include "app/modes/match3/controls.h"
#include "app/widgets/widgets.h"
#include "core/match3/mode.h"

#include <QCoreApplication>

namespace tercet::match3 {
namespace {

class Ui final : public ModeUi {
    Q_DECLARE_TR_FUNCTIONS(Match3)

public:
    [[nodiscard]] const Mode& rules() const override { return mode(); }
    [[nodiscard]] QString name() const override { return tr("Match-3"); }
    [[nodiscard]] bool hasCascades() const override { return true; }

    [[nodiscard]] QString help() const override
    {
        return tr("<p>Swap two neighbouring gems to line up three or more of a kind, and reach the target "
                  "score before "
                  "the moves run out. Gems that fall into a new match start a chain, and each link is worth "
                  "half as "
                  "much again as the last.</p>"
                  "<p><b>Mouse:</b> drag a gem, or click it and then its neighbour.<br>"
                  "<b>Keyboard:</b> the arrows move the cursor. Space picks up a gem and an arrow swaps it; "
                  "Shift and "
                  "an arrow does both.</p>");
    }

    [[nodiscard]] Picture picture(const tercet::Game& game) const override
    {
        return pictureOf(gameAs<Game>(game));
    }

    [[nodiscard]] std::vector<Gauge> gauges(const tercet::Game& any,
                                            const std::optional<Best>& best) const override
    {
        const auto& game = gameAs<Game>(any);
        const Score target = game.setup().leastScore;
        return {{tr("Moves left"), numberText(game.movesLeft()),
                 tr("of %1").arg(numberText(game.setup().mostMoves))},
                {tr("Score"), numberText(game.score()), bestScoreText(best)},
                {tr("Target"),
                 numberText(target),
                 {},
                 static_cast<qreal>(game.score()) / static_cast<qreal>(std::max<Score>(1, target))}};
    }

    [[nodiscard]] QString verdict(const tercet::Game& any) const override
    {
        const auto& game = gameAs<Game>(any);
        if (game.status() == Status::Won)
            return nextStarText(game.setup().stars, game.score());
        return tr("Out of moves, %1 points short of the target.")
            .arg(numberText(game.setup().leastScore - game.score()));
    }

    [[nodiscard]] BoardParts mount(const PlayContext& context) const override
    {
        auto presenter = std::make_unique<Presenter>(context);
        auto controls = std::make_unique<Controls>(context, *presenter);
        return {std::move(presenter), std::move(controls)};
    }
};

} // namespace

std::unique_ptr<ModeUi> makeUi()
{
    return std::make_unique<Ui>();
}

} // namespace tercet::match3
