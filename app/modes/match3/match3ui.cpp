#include "app/modes/match3/match3ui.h"

#include "app/modes/match3/controls.h"
#include "app/modes/match3/drawing.h"
#include "core/match3/mode.h"

namespace tercet::match3 {
namespace {

class Ui final : public ModeUi {
    Q_DECLARE_TR_FUNCTIONS(Match3)

public:
    [[nodiscard]] const Mode& rules() const override { return mode(); }
    [[nodiscard]] QString name() const override { return tr("Match-3"); }

    [[nodiscard]] QString help() const override
    {
        return tr(
            "<p>Swap two neighbouring gems to line up three or more of a kind, and meet the level's goals "
            "before "
            "the moves or the time run out. Gems that fall into a new match start a chain, and each link is "
            "worth "
            "half as much again as the last.</p>"
            "<p>Four in a line make a <b>striped</b> gem, which clears a row or column. An L or T makes a "
            "<b>wrapped</b> gem, which clears all round it. Five in a line make a <b>rainbow</b>: swap it "
            "with a gem "
            "to clear that colour. In some levels a square makes a <b>flyer</b>, which seeks a goal. Swap "
            "two of "
            "these with each other for more.</p>"
            "<p>Match on <b>ice</b> to melt it, through a <b>chain</b> to break it, and next to a "
            "<b>crate</b> or "
            "<b>moss</b> to hit it. Moss spreads on every turn that does not hit it. Bring <b>acorns</b> to "
            "the bottom.</p>"
            "<p><b>Mouse:</b> drag a gem, or click it and then its neighbour.<br>"
            "<b>Keyboard:</b> the arrows move the cursor. Space picks up a gem and an arrow swaps it; Shift "
            "and "
            "an arrow does both. H gives a hint, 1 to 4 use a booster, and P pauses a timed game.</p>");
    }

    [[nodiscard]] std::vector<SideGame> sideGames() const override
    {
        const auto board = [](const QString& title) {
            const Json::Object fields{
                {"colors", 6},
                {"specials", std::vector<std::string>{"striped", "wrapped", "rainbow", "flyer"}},
                {"moves", 30},
                {"goals", Json::List{Json::Object{{"score", 10'000}}}}};
            return mode()
                .check({.about = {title.toStdString()}, .rows = Rows(8, "????????"), .fields = fields},
                       mode().rulesVersion())
                .value();
        };
        return {{board(variantName(Variant::Endless)), Variant::Endless},
                {board(variantName(Variant::Blitz)), Variant::Blitz}};
    }

    [[nodiscard]] QString variantGuidance(Variant variant) const override
    {
        return variant == Variant::Blitz
                   ? tr("Score all you can in two minutes. The clock starts with your first swap.")
                   : tr("No goal and no limit. The flag ends the game and keeps your score.");
    }

    [[nodiscard]] Picture picture(const tercet::Game& game) const override
    {
        return pictureOf(gameAs<Game>(game));
    }

    [[nodiscard]] std::vector<Gauge> gauges(const tercet::Game& any,
                                            const std::optional<Best>& best) const override
    {
        const auto& game = gameAs<Game>(any);
        return Standing(game).gauges(game, best);
    }

    [[nodiscard]] QString verdict(const tercet::Game& any) const override
    {
        const auto& game = gameAs<Game>(any);
        if (game.ending() == Game::Ending::GoalsMet)
            return nextStarText(game.setup().stars, game.tally().score);
        const QString stuck = tr("No order of the gems allows a move.");
        if (game.status() == Status::Won)
            return game.ending() == Game::Ending::Stuck ? stuck : QString();
        const QString limit = game.isTimed() ? tr("Out of time.") : tr("Out of moves.");
        return (game.ending() == Game::Ending::Stuck ? stuck : limit) + ' ' +
               tr("Still missing: %1.").arg(Standing(game).missingText(game));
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
