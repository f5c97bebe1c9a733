#include "app/modes/match3/goalprogress.h"

#include "app/modes/match3/drawing.h"
#include "app/modes/match3/goaltext.h"
#include "app/play/scoremeter.h"
#include "app/play/tileui.h"
#include "app/widgets/widgets.h"

namespace tercet::match3 {
namespace {

/// With this much left, the limit is shown as urgent. A puzzle has few moves from the start.
constexpr int fewMoves = 5;
constexpr std::chrono::seconds littleTime{10};

Gauge limitGauge(const Game& game)
{
    const bool isPlaying = game.status() == Status::Playing;
    if (const auto time = game.timeLeft())
        return {.label = GoalProgress::tr("Time left"),
                .value = clockText(std::chrono::ceil<std::chrono::seconds>(*time)),
                .kind = Gauge::Kind::Headline,
                .isUrgent = isPlaying && *time <= littleTime};
    if (const std::optional<int> moves = game.movesLeft())
        return {.label = GoalProgress::tr("Moves left"),
                .value = numberText(*moves),
                .kind = Gauge::Kind::Headline,
                .isUrgent = isPlaying && *moves <= fewMoves && !game.setup().isPuzzle()};
    return {.label = GoalProgress::tr("Moves"),
            .value = numberText(game.counters().moves),
            .kind = Gauge::Kind::Headline};
}

/// The score above a bar that is empty at `start` and full at `end`.
Gauge milestoneMeter(Score score, Score start, Score end, const std::optional<Best>& best)
{
    Gauge meter = scoreMeter(score, 0, std::nullopt, best);
    meter.progress = score < end ? static_cast<qreal>(score - start) / static_cast<qreal>(end - start) : 1;
    return meter;
}

std::vector<Gauge> endlessGauges(const Game& game, Score score, const std::optional<Best>& best)
{
    const EndlessLevel level = endlessLevelAt(score);
    return {{.label = GoalProgress::tr("Level"),
             .value = numberText(level.number),
             .kind = Gauge::Kind::Headline},
            milestoneMeter(score, level.start, level.end, best),
            {GoalProgress::tr("To next level"), numberText(level.end - score)},
            {GoalProgress::tr("Moves"), numberText(game.counters().moves)}};
}

std::vector<Gauge> blitzGauges(const Game& game, Score score, const std::optional<Best>& best)
{
    const BlitzRank rank = blitzRankOf(score);
    const std::optional<BlitzRank> next = rankAbove(rank);
    const Score end = leastScoreOf(next.value_or(rank));
    std::vector<Gauge> gauges{limitGauge(game),
                              milestoneMeter(score, leastScoreOf(rank), end, best),
                              {GoalProgress::tr("Rank"), rankName(rank)}};
    if (next)
        gauges.push_back({GoalProgress::tr("To %1").arg(rankName(*next)), numberText(end - score)});
    return gauges;
}

} // namespace

GoalProgress::GoalProgress(const Game& game) : m_score(game.tally().score)
{
    for (const Goal& goal : game.goals())
        m_left.push_back(game.remaining(goal));
}

void GoalProgress::add(const Gain& gain)
{
    m_score += gain.points;
    for (const auto& [goal, step] : gain.steps)
        m_left[goal] -= step;
}

std::vector<Gauge> GoalProgress::gauges(const Game& game, const std::optional<Best>& best) const
{
    if (game.variant() == endlessPlay)
        return endlessGauges(game, m_score, best);
    if (game.variant() == blitzPlay)
        return blitzGauges(game, m_score, best);
    std::vector<Gauge> gauges{limitGauge(game)};

    Score target = 0;
    for (std::size_t i = 0; i < game.goals().size(); ++i) {
        const Goal& goal = game.goals()[i];
        const Score left =
            std::max<Score>(0, goal.kind == Goal::Kind::Score ? goal.amount - m_score : m_left[i]);
        const Score total = std::max({Score{1}, left, remaining(goal, game.setup().layout, {})});
        gauges.push_back({.label = goalName(goal),
                          .value = left > 0 ? numberText(left) : QString(),
                          .progress = 1 - (static_cast<qreal>(left) / static_cast<qreal>(total)),
                          .kind = Gauge::Kind::Goal,
                          .art = goalArt(goal)});
        target = goal.kind == Goal::Kind::Score ? goal.amount : target;
    }
    gauges.push_back(scoreMeter(m_score, target, game.setup().stars, best));
    return gauges;
}

} // namespace tercet::match3
