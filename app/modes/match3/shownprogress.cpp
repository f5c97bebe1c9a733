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

/// The picture of what flies to the goal: the thing that was hit, if the goal has several that differ.
Art collectedArt(const Goal& goal, Tile before)
{
    switch (goal.kind) {
    case Goal::Kind::Ice: return iceArt(before);
    case Goal::Kind::Crates:
    case Goal::Kind::Gems: return pieceArt(before.piece);
    default: return goalArt(goal);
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
    m_layout = &game.setup().layout;
    m_goals.clear();
    for (const Goal& goal : game.goals())
        m_goals.emplace_back(goal, game.remaining(goal));
}

int ShownProgress::gainOf(const Goal& goal, const CellChange& change) const
{
    const GoalLook look = lookOf(goal);
    return look.gainOf != nullptr ? look.gainOf(goal, change, *m_layout) : 0;
}

void ShownProgress::startWave(const Wave& wave)
{
    m_flights = 0;
    m_owed.assign(m_goals.size(), 0);
    for (std::size_t i = 0; i < m_goals.size(); ++i) {
        for (const CellChange& change : wave.changes)
            m_owed[i] += gainOf(m_goals[i].first, change) < 0 ? 1 : 0;
    }
}

GoalProgress::Gain& ShownProgress::dueAt(Time time)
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

void ShownProgress::send(int goal, Art art, Cell from, Time start)
{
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
    dueAt(m_lastLanding).steps.emplace_back(goal, 1);
}

void ShownProgress::addChange(const CellChange& change, Time time)
{
    for (int i = 0; i < std::ssize(m_goals); ++i) {
        const auto& [goal, left] = m_goals[i];
        if (left <= 0 || gainOf(goal, change) <= 0)
            continue;
        if (m_owed[i] > 0)
            --m_owed[i];
        else
            send(i, collectedArt(goal, change.before), change.cell, time);
    }
}

void ShownProgress::addDelivery(Cell cell, Time time)
{
    for (int i = 0; i < std::ssize(m_goals); ++i) {
        if (const auto& [goal, left] = m_goals[i]; goal.kind == Goal::Kind::Items && left > 0) {
            m_flights = 0;
            send(i, goalArt(goal), cell, time);
        }
    }
}

void ShownProgress::addSpread(const CellChange& change, Time time)
{
    m_lastLanding = std::max(m_lastLanding, time);
    for (int i = 0; i < std::ssize(m_goals); ++i) {
        if (const int gain = gainOf(m_goals[i].first, change); gain != 0)
            dueAt(m_lastLanding).steps.emplace_back(i, gain);
    }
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
