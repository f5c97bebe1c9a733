#include "core/match3/deal.h"
#include "core/match3/game.h"
#include "core/match3/gravity.h"
#include "core/match3/wavebuilder.h"

#include <algorithm>

// The part of Game that runs waves: the cascade of a move, and the finale.
namespace tercet::match3 {
namespace {

using namespace std::chrono_literals;

/// Refills that avoid matches nearly always end a cascade at once. After this many more waves the
/// rules give up, and the game ends as stuck.
constexpr int maxWavesPastLimit = 200;

// The finale: what a spare move pays, the spare time that counts as one, and the limits that keep it short.
constexpr Score spareMovePoints = 250;
constexpr std::chrono::milliseconds timeOfSpareMove = 5s;
constexpr int maxFinaleStripes = 12;
constexpr int maxFinaleRounds = 3;

} // namespace

Score wavePoints(Score base, int wave)
{
    // Each wave is worth half as much again as the last, up to this one.
    constexpr int lastGrowingWave = 10;
    const int exponent = std::clamp(wave, 1, lastGrowingWave) - 1;
    for (int i = 0; i < exponent; ++i)
        base *= 3;
    return base / (Score{1} << exponent);
}

WaveBuilder Game::startWave()
{
    return {m_board, m_tally, m_random, goals()};
}

void Game::cascade(WaveBuilder builder, bool chainBonus, std::vector<Wave>& waves)
{
    waves.reserve(waves.size() + 4);
    const auto items = std::ranges::find(goals(), Goal::Kind::Items, &Goal::kind);
    for (int number = 1;;) {
        Wave wave = builder.finish();
        wave.number = chainBonus ? number : 0;
        wave.points = wavePoints(wave.points, wave.number);
        m_tally.score += wave.points;
        if (number >= setup().maxWaves)
            refillInPlace(wave);
        wave.falls = settle(
            m_board, {&setup().distribution, &m_random, items != goals().end() ? remaining(*items) : 0});
        for (const Fall& fall : wave.falls)
            m_tally.delivered += static_cast<int>(fall.delivered.size());
        // A free swap may clear nothing, and then does not count towards the chain bonus.
        number += wave.changes.empty() ? 0 : 1;
        waves.push_back(std::move(wave));
        if (m_lookahead == Lookahead::FirstWave)
            return;

        std::vector<Match> matches = findMatches(m_board, setup().specials);
        if (!matches.empty() && number > setup().maxWaves + maxWavesPastLimit)
            m_ending = Ending::Stuck;
        if (matches.empty() || m_ending == Ending::Stuck)
            return;
        builder = startWave();
        builder.clearMatches(std::move(matches), setup().specials, {});
    }
}

/// Falling alone can keep a large board of few colours matching, so the gems that end a cascade
/// appear where the cleared ones were.
void Game::refillInPlace(Wave& wave)
{
    const int beat =
        wave.changes.empty() ? 0 : std::ranges::max(wave.changes, {}, &CellChange::beat).beat + 1;
    std::vector<CellChange> refills;
    for (const CellChange& change : wave.changes) {
        if (m_board[change.cell].isEmpty() && !change.before.isEmpty()) {
            refills.push_back({change.cell, m_board[change.cell], {}, beat});
            m_board.put(change.cell, Tile::gem(noColor));
        }
    }
    colorWithoutMatches(m_board, setup().distribution, setup().specials, m_random);
    for (CellChange& refill : refills) {
        refill.after = m_board[refill.cell];
        wave.changes.push_back(refill);
    }
}

/// Each spare move is worth points, and stripes a gem. Then all specials go off.
void Game::playFinale(Events& events)
{
    const Score spare = m_movesLeft ? *m_movesLeft : m_timeLeft.value_or(0ms) / timeOfSpareMove;
    if (spare == 0)
        return;
    std::vector<Cell> gems = m_board.cellsWhere([](Tile tile) { return tile.isPlain(); });
    m_random.shuffle(gems);
    gems.resize(std::min<Score>({std::ssize(gems), spare, maxFinaleStripes}));
    WaveBuilder striping = startWave();
    for (int i = 0; i < std::ssize(gems); ++i)
        striping.convert(gems[i], i % 2 == 0 ? Tile::Kind::RowStriped : Tile::Kind::ColumnStriped, i);
    events.finale.push_back(striping.finish());
    m_tally.score += events.finale.back().points = spare * spareMovePoints;

    for (int round = 0; round < maxFinaleRounds; ++round) {
        const std::vector<Cell> specials = m_board.cellsWhere([](Tile tile) { return tile.isSpecial(); });
        if (specials.empty())
            break;
        WaveBuilder builder = startWave();
        for (const Cell cell : specials)
            builder.hit(cell);
        cascade(std::move(builder), false, events.finale);
    }
    m_ending = Ending::GoalsMet;
}

} // namespace tercet::match3
