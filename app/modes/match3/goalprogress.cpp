#include "app/modes/match3/goalprogress.h"

#include "app/modes/match3/drawing.h"
#include "app/play/scoremeter.h"
#include "app/play/tileui.h"
#include "app/widgets/widgets.h"

namespace tercet::match3 {
namespace {

/// With this much left, the limit is shown as urgent.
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
                .isUrgent = isPlaying && *moves <= fewMoves};
    return {.label = GoalProgress::tr("Moves"),
            .value = numberText(game.counters().moves),
            .kind = Gauge::Kind::Headline};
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
    std::vector<Gauge> gauges{limitGauge(game)};

    Score target = 0;
    for (const Goal& goal : game.goals()) {
        const Score left = remaining(goal, m_board, m_tally);
        const Score total = std::max({Score{1}, left, remaining(goal, game.setup().layout, {})});
        gauges.push_back({.label = tr("Goals"),
                          .value = left > 0 ? numberText(left) : QString(),
                          .progress = 1 - (static_cast<qreal>(left) / static_cast<qreal>(total)),
                          .kind = Gauge::Kind::Goal,
                          .art = goalArt(goal)});
        target = goal.kind == Goal::Kind::Score ? goal.amount : target;
    }
    gauges.push_back(
        scoreMeter(m_tally.score, target, game.goals().empty() ? std::nullopt : game.setup().stars, best));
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
