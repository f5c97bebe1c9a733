#include "app/modes/match3/goaltext.h"

#include "app/files/qttext.h"
#include "app/modes/match3/goallooks.h"
#include "app/play/tileui.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>

namespace tercet::match3 {
namespace {

struct GoalText {
    Q_DECLARE_TR_FUNCTIONS(Match3)
};

QString missingText(const Game& game)
{
    QStringList parts;
    for (const Goal& goal : game.goals()) {
        if (const Score left = game.remaining(goal); left > 0)
            parts.append(goalText(goal, left));
    }
    return GoalText::tr("Still missing: %1.").arg(listText(parts));
}

/// What the next rank of Blitz or level of Endless would have taken.
QString nextMilestoneText(const Game& game)
{
    const Score score = game.tally().score;
    if (game.variant() == endlessPlay) {
        const EndlessLevel level = endlessLevelAt(score);
        return GoalText::tr("Level %1 was %2 points away.")
            .arg(numberText(level.number + 1), numberText(level.end - score));
    }
    const std::optional<BlitzRank> next = rankAbove(blitzRankOf(score));
    return next ? GoalText::tr("%1 needs %2 points: %3 more.")
                      .arg(rankName(*next), numberText(leastScoreOf(*next)),
                           numberText(leastScoreOf(*next) - score))
                : GoalText::tr("There is no higher rank.");
}

} // namespace

QString goalName(const Goal& goal)
{
    return goal.kind == Goal::Kind::Score ? GoalText::tr("points") : GoalText::tr(lookOf(goal).name);
}

QString goalText(const Goal& goal, Score amount)
{
    if (goal.kind == Goal::Kind::Score)
        return GoalText::tr("%1 points").arg(numberText(amount));
    return GoalText::tr(lookOf(goal).counted, nullptr,
                        static_cast<int>(std::min<Score>(amount, Setup::maxCount)));
}

QString rankName(BlitzRank rank)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("Match3", "Pebble"), QT_TRANSLATE_NOOP("Match3", "Bronze"),
                               QT_TRANSLATE_NOOP("Match3", "Silver"), QT_TRANSLATE_NOOP("Match3", "Gold"),
                               QT_TRANSLATE_NOOP("Match3", "Diamond")};
    return GoalText::tr(names.at(static_cast<std::size_t>(rank)));
}

QString verdictOf(const Game& game)
{
    if (game.ending() == Game::Ending::GoalsMet)
        return nextStarText(game.setup().stars, game.tally().score);
    if (game.ending() == Game::Ending::Exploded)
        return GoalText::tr("A bomb went off.") + ' ' + missingText(game);
    const QString stuck = game.setup().isPuzzle() ? GoalText::tr("No swap is left.")
                                                  : GoalText::tr("No order of the gems allows a move.");
    const bool isStuck = game.ending() == Game::Ending::Stuck;
    if (game.variant() != Variant::plain)
        return (isStuck ? stuck + ' ' : QString()) + nextMilestoneText(game);
    const QString limit = game.isTimed() ? GoalText::tr("Out of time.") : GoalText::tr("Out of moves.");
    return (isStuck ? stuck : limit) + ' ' + missingText(game);
}

QString rankOf(const Game& game)
{
    if (game.variant() == endlessPlay)
        return GoalText::tr("Level %1").arg(numberText(endlessLevelAt(game.tally().score).number));
    return game.variant() == blitzPlay
               ? GoalText::tr("%1 rank").arg(rankName(blitzRankOf(game.tally().score)))
               : QString();
}

} // namespace tercet::match3
