#include "app/modes/match3/goalprogress.h"

#include "app/modes/match3/drawing.h"
#include "app/play/tileui.h"
#include "app/widgets/widgets.h"

namespace tercet::match3 {
namespace {

Gauge limitGauge(const Game& game)
{
    if (const auto time = game.timeLeft())
        return {GoalProgress::tr("Time left"), clockText(std::chrono::ceil<std::chrono::seconds>(*time))};
    if (const std::optional<int> moves = game.movesLeft())
        return {
            GoalProgress::tr("Moves left"), numberText(*moves),
            GoalProgress::tr("of %1").arg(numberText(game.setup().maxMoves.value_or(0) + game.movesAdded()))};
    return {GoalProgress::tr("Moves"), numberText(game.counters().moves)};
}

} // namespace

void GoalProgress::add(const Wave& wave)
{
    m_tally.score += wave.points;
    for (const CellChange& change : wave.changes) {
        m_board[change.cell] = change.after;
        if (change.before.color != noColor && change.after.isEmpty())
            ++m_tally.collected[indexOf(change.before.color)];
    }
    for (const Fall& fall : wave.falls)
        m_tally.delivered += static_cast<int>(fall.delivered.size());
}

std::vector<Gauge> GoalProgress::gauges(const Game& game, const std::optional<Best>& best) const
{
    std::vector<Gauge> gauges{limitGauge(game),
                              {tr("Score"), numberText(m_tally.score), bestScoreText(best)}};
    if (game.goals().size() == 1 && game.goals().front().kind == Goal::Kind::Score) {
        const Score target = game.goals().front().amount;
        gauges.push_back(
            {tr("Target"),
             numberText(target),
             {},
             static_cast<qreal>(m_tally.score) / static_cast<qreal>(std::max<Score>(1, target))});
    } else if (!game.goals().empty()) {
        gauges.push_back({tr("Goals"), missingText(game)});
        for (const Goal& goal : game.goals()) {
            const Score left = remaining(goal, m_board, m_tally);
            gauges.back().items.emplace_back(goalArt(goal), left > 0 ? numberText(left) : QString());
        }
    }
    return gauges;
}

QString GoalProgress::missingText(const Game& game) const
{
    QStringList parts;
    for (const Goal& goal : game.goals()) {
        const Score left = remaining(goal, m_board, m_tally);
        const int count = static_cast<int>(std::min<Score>(left, 1'000'000));
        if (left > 0) {
            parts.append(
                std::array{tr("%1 points").arg(numberText(left)), tr("%n gem(s)", nullptr, count),
                           tr("%n acorn(s)", nullptr, count), tr("%n layer(s) of ice", nullptr, count),
                           tr("%n chain(s)", nullptr, count), tr("%n hit(s) on crates", nullptr, count),
                           tr("%n patch(es) of moss", nullptr, count)}[static_cast<int>(goal.kind)]);
        }
    }
    return parts.join(", ");
}

} // namespace tercet::match3
