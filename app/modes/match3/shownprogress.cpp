#include "app/modes/match3/shownprogress.h"

#include "app/modes/match3/drawing.h"
#include "app/scene/stage.h"
#include "app/sound/soundplayer.h"
#include "app/widgets/widgets.h"

namespace tercet::match3 {
namespace {

constexpr Animator::Time goalFlightTime = 520;
/// Between two landings, so that each can be seen and heard.
constexpr Animator::Time landingGap = 45;
/// More look richer, and take longer to count.
constexpr int maxFlightsPerWave = 10;
constexpr int flightsOfPoints = 3;

/// The picture of what the change gives to the goal. It has no name if that is nothing.
Art collectedArt(const Goal& goal, const CellChange& change)
{
    const Tile before = change.before;
    const Tile after = change.after;
    const bool wasHit = after.hits < before.hits;
    switch (goal.kind) {
    case Goal::Kind::Collect: return before.color == goal.color && after.isEmpty() ? goalArt(goal) : Art{};
    case Goal::Kind::Ice: return after.ice < before.ice ? iceArt(before) : Art{};
    case Goal::Kind::Chains: return wasHit ? chainArt(before) : Art{};
    case Goal::Kind::Crates: return wasHit && before.kind == Tile::Kind::Crate ? tileArt(before) : Art{};
    case Goal::Kind::Moss: return wasHit && before.kind == Tile::Kind::Moss ? tileArt(before) : Art{};
    default: return {};
    }
}

} // namespace

void ShownProgress::reset()
{
    m_due.clear();
    m_lastLanding = 0;
    m_spareShare = 0;
}

void ShownProgress::startAction(const Game& game)
{
    if (m_due.empty())
        m_shown = GoalProgress(game);
    m_goals.clear();
    for (const Goal& goal : game.goals())
        m_goals.emplace_back(goal, game.remaining(goal));
}

Wave& ShownProgress::dueAt(Time time)
{
    const auto [entry, isNew] = m_due.try_emplace(time);
    if (isNew) {
        m_context.stage.animator().at(time, [this, time] {
            m_shown.add(m_due.extract(time).mapped());
            m_context.refreshGauges();
        });
    }
    return entry->second;
}

void ShownProgress::addPoints(Score points, Time time)
{
    dueAt(time).points += points;
    for (auto& [goal, left] : m_goals) {
        if (goal.kind == Goal::Kind::Score && left > 0 && (left -= points) <= 0)
            m_context.playSound(Sound::GoalDone, time);
    }
}

void ShownProgress::sendPoints(const Wave& wave, QPointF from, Time start)
{
    const Score points = wave.points;
    const auto goal = std::ranges::find_if(
        m_goals, [](const auto& entry) { return entry.first.kind == Goal::Kind::Score && entry.second > 0; });
    if (goal == m_goals.end() || m_context.stage.animator().reducesMotion()) {
        addPoints(points, start);
        return;
    }
    const auto gem =
        std::ranges::find_if(wave.changes, [](const CellChange& change) { return change.before.isPlain(); });
    const Art art = gem != wave.changes.end() ? tileArt(gem->before) : Art{"star"};
    for (int i = 0; i < flightsOfPoints; ++i) {
        const Animator::Span flight{start + (2 * landingGap * i), goalFlightTime};
        m_context.flyToGoal(art, from, static_cast<int>(goal - m_goals.begin()), flight);
        m_context.playSound(Sound::Collect, flight.end());
        addPoints((points * (i + 1) / flightsOfPoints) - (points * i / flightsOfPoints), flight.end());
        m_lastLanding = std::max(m_lastLanding, flight.end());
    }
}

ShownProgress::Time ShownProgress::send(int goal, Art art, Cell from, Time start)
{
    // Pieces land in the order in which they were cleared, so that the layers of a cell are counted in
    // theirs.
    const bool flies = m_flights++ < maxFlightsPerWave;
    m_lastLanding = flies && !m_context.stage.animator().reducesMotion()
                        ? std::max(m_lastLanding + landingGap, start + goalFlightTime)
                        : std::max(m_lastLanding, start);
    if (flies)
        m_context.flyToGoal(art, centerOf(from), goal, {start, m_lastLanding - start});
    if (--m_goals[goal].second == 0)
        m_context.playSound(Sound::GoalDone, m_lastLanding);
    else if (flies && !m_due.contains(m_lastLanding))
        m_context.playSound(Sound::Collect, m_lastLanding);
    return m_lastLanding;
}

void ShownProgress::addChange(const CellChange& change, Time time)
{
    std::optional<Time> landing;
    for (int i = 0; i < std::ssize(m_goals); ++i) {
        const Art art = collectedArt(m_goals[i].first, change);
        if (!art.name.empty() && m_goals[i].second > 0)
            landing = send(i, art, change.cell, time);
    }
    if (landing)
        dueAt(*landing).changes.push_back(change);
}

void ShownProgress::addDelivery(Cell cell, Time time)
{
    for (int i = 0; i < std::ssize(m_goals); ++i) {
        if (const auto& [goal, left] = m_goals[i]; goal.kind == Goal::Kind::Items && left > 0) {
            m_flights = 0;
            dueAt(send(i, goalArt(goal), cell, time)).falls.push_back({.delivered = {cell}});
        }
    }
}

void ShownProgress::addSpread(const CellChange& change, Time time)
{
    m_lastLanding = std::max(m_lastLanding, time);
    dueAt(m_lastLanding).changes.push_back(change);
}

ShownProgress::Time ShownProgress::jumpTo(const Game& game, Time time)
{
    m_lastLanding = std::max(m_lastLanding, time) + 1;
    m_context.stage.animator().at(m_lastLanding, [this, after = GoalProgress(game)] { m_shown = after; });
    dueAt(m_lastLanding);
    return m_lastLanding;
}

void ShownProgress::spendSpareLimit(qreal shareLeft, Time time)
{
    m_context.stage.animator().at(time, [this, shareLeft] {
        m_spareShare = shareLeft;
        m_context.refreshGauges();
    });
}

std::optional<std::vector<Gauge>> ShownProgress::gauges(const Game& game,
                                                        const std::optional<Best>& best) const
{
    const bool goalsMet = game.ending() == Game::Ending::GoalsMet;
    if (m_due.empty() && !goalsMet)
        return std::nullopt;
    std::vector<Gauge> gauges = (m_due.empty() ? GoalProgress(game) : m_shown).gauges(game, best);
    if (const auto time = game.timeLeft(); goalsMet && time)
        gauges.front().value = clockText(std::chrono::ceil<std::chrono::seconds>(*time * m_spareShare));
    else if (const std::optional<int> moves = game.movesLeft(); goalsMet && moves)
        gauges.front().value = numberText(qRound(*moves * m_spareShare));
    return gauges;
}

} // namespace tercet::match3
