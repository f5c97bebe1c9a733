#include "app/modes/collapse/collapseui.h"

#include "app/modes/collapse/controls.h"
#include "app/widgets/widgets.h"
#include "core/collapse/mode.h"

#include <QCoreApplication>

namespace tercet::collapse {
namespace {

class Ui final : public ModeUi {
    Q_DECLARE_TR_FUNCTIONS(Collapse)

public:
    [[nodiscard]] const Mode& rules() const override { return mode(); }
    [[nodiscard]] QString name() const override { return tr("Collapse"); }

    [[nodiscard]] QString help() const override
    {
        return tr("<p>Click a group of touching tiles of one colour to clear it. The tiles above fall, and "
                  "gaps close to "
                  "the left. Big groups are worth far more than small ones. The game ends when no group is "
                  "left, and is "
                  "won if the level's goals are met.</p>"
                  "<p><b>Mouse:</b> point at a group to see its worth, and click it.<br>"
                  "<b>Keyboard:</b> the arrows move the cursor, and Space clears its group.</p>");
    }

    [[nodiscard]] Picture picture(const tercet::Game& game) const override
    {
        return pictureOf(gameAs<Game>(game));
    }

    [[nodiscard]] std::vector<Gauge> gauges(const tercet::Game& any,
                                            const std::optional<Best>& best) const override
    {
        const auto& game = gameAs<Game>(any);
        const Setup& setup = game.setup();
        const auto goal = [](Score number) { return tr("goal %1").arg(numberText(number)); };
        const int clicks = game.counters().moves;
        const QString rules = std::array{tr("SameGame"), tr("PopStar"), tr("Clickomania"),
                                         tr("Slide")}[static_cast<int>(setup.rules)];
        return {{tr("Score"), numberText(game.score()),
                 setup.leastScore ? goal(*setup.leastScore) : bestScoreText(best)},
                {tr("Tiles left"), numberText(game.tilesLeft()),
                 setup.mostLeft ? goal(*setup.mostLeft) : QString()},
                setup.mostClicks ? Gauge{tr("Clicks left"), numberText(*setup.mostClicks - clicks), rules}
                                 : Gauge{tr("Clicks"), numberText(clicks), rules}};
    }

    [[nodiscard]] QString verdict(const tercet::Game& any) const override
    {
        const auto& game = gameAs<Game>(any);
        const Setup& setup = game.setup();
        if (game.status() == Status::Won)
            return nextStarText(setup.stars, game.score());
        QStringList missing{game.counters().moves == setup.mostClicks ? tr("Out of clicks.")
                                                                      : tr("No group is left.")};
        if (setup.mostLeft && game.tilesLeft() > *setup.mostLeft)
            missing.append(tr("%n more tile(s) had to go.", nullptr, game.tilesLeft() - *setup.mostLeft));
        if (setup.leastScore && game.score() < *setup.leastScore)
            missing.append(tr("The score is %1 short.").arg(numberText(*setup.leastScore - game.score())));
        return missing.join(' ');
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

} // namespace tercet::collapse
