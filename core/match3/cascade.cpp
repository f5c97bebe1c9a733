#include "core/match3/deal.h"
#include "core/match3/elements/conveyors.h"
#include "core/match3/game.h"
#include "core/match3/settle.h"
#include "core/match3/wavebuilder.h"

#include <algorithm>

// The part of Game that runs waves: the cascade of a move, that of the conveyors, and the finale.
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

/// The effort of a tile that changes or moves, of a blast, and for each cell, of one pass over the board.
constexpr Effort effortPerTile = 40;
constexpr Effort effortPerBlast = 100;
constexpr Effort scanEffortPerCell = 4;
/// A move reads the clock after each wave once it has taken this much. Usual moves never do, and stay quick.
constexpr Effort effortBeforeChecks = 100'000;
/// Where a determinized copy ends its cascade. More judges a huge cascade better, and makes a hint slower.
constexpr Effort maxLookaheadEffort = 2'000'000;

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
    return {m_state.board, m_state.tally, m_state.random, goals()};
}

void Game::cascade(WaveBuilder builder, Phase phase, Resolution& resolution)
{
    const auto items = std::ranges::find(goals(), Goal::Kind::Items, &Goal::kind);
    for (int number = 1;;) {
        Wave wave = builder.finish();
        wave.number = phase == Phase::Finale ? 0 : number;
        wave.points = wavePoints(wave.points, wave.number);
        m_state.tally.score += wave.points;
        if (number >= setup().maxWaves && !setup().isPuzzle())
            refillInPlace(wave);
        wave.falls = settle(m_state.board, {&setup().distribution, &m_state.random,
                                            items != goals().end() ? remaining(*items) : 0});
        for (const Fall& fall : wave.falls)
            m_state.tally.delivered += static_cast<int>(fall.delivered.size());
        // A free swap may clear nothing, and then does not count towards the chain bonus.
        number += wave.changes.empty() ? 0 : 1;
        if (!endWave(std::move(wave), phase, resolution))
            return;

        std::vector<Match> matches = findMatches(m_state.board, setup().specials);
        if (!matches.empty() && number > setup().maxWaves + maxWavesPastLimit)
            m_state.ending = Ending::Stuck;
        if (matches.empty() || m_state.ending == Ending::Stuck)
            return;
        builder = startWave();
        builder.clearMatches(std::move(matches), setup().specials, {});
    }
}

bool Game::endWave(Wave wave, Phase phase, Resolution& resolution)
{
    if (phase != Phase::Finale && !wave.changes.empty())
        m_state.waves.push_back(wave.points);
    std::int64_t tiles = std::ssize(wave.changes);
    for (const Fall& fall : wave.falls)
        tiles += std::ssize(fall.shifts) + std::ssize(fall.spawns);
    m_state.effort += (effortPerTile * tiles) + (effortPerBlast * std::ssize(wave.blasts)) +
                      (scanEffortPerCell * m_state.board.size().area() * (2 + std::ssize(wave.falls)));
    if (resolution.keepsWaves && (phase != Phase::Conveyors || tiles > 0 || !wave.falls.empty())) {
        constexpr std::array lists{&Events::waves, &Events::conveyorWaves, &Events::finale};
        (resolution.events.*lists[static_cast<std::size_t>(phase)]).push_back(std::move(wave));
    }

    const Effort taken = m_state.effort - resolution.effortBefore;
    resolution.isStopped =
        !resolution.tiles.take(tiles) ||
        (resolution.budget != nullptr && taken > effortBeforeChecks && resolution.budget->isSpent());
    return !resolution.isStopped && m_lookahead != Lookahead::FirstWave &&
           !(m_lookahead && taken > maxLookaheadEffort);
}

void Game::runConveyors(Resolution& resolution)
{
    resolution.events.conveyed = advanceBelts(m_state.board);
    WaveBuilder builder = startWave();
    builder.clearMatches(findMatches(m_state.board, setup().specials), setup().specials, {});
    cascade(std::move(builder), Phase::Conveyors, resolution);
}

/// Falling alone can keep a large board of few colours matching, so the gems that end a cascade
/// appear where the cleared ones were.
void Game::refillInPlace(Wave& wave)
{
    const int beat =
        wave.changes.empty() ? 0 : std::ranges::max(wave.changes, {}, &CellChange::beat).beat + 1;
    std::vector<CellChange> refills;
    for (const CellChange& change : wave.changes) {
        if (m_state.board[change.cell].isEmpty() && !change.before.isEmpty()) {
            refills.push_back({change.cell, m_state.board[change.cell], {}, beat});
            m_state.board[change.cell].piece = Piece::gem(noColor);
        }
    }
    colorWithoutMatches(m_state.board, setup().distribution, setup().specials, m_state.random,
                        m_state.effort);
    for (CellChange& refill : refills) {
        refill.after = m_state.board[refill.cell];
        wave.changes.push_back(refill);
    }
}

/// Each spare move is worth points, and stripes a gem. Then all specials go off.
void Game::playFinale(Resolution& resolution)
{
    const Score spare =
        m_state.movesLeft ? *m_state.movesLeft : m_state.timeLeft.value_or(0ms) / timeOfSpareMove;
    if (spare == 0)
        return;
    std::vector<Cell> gems = m_state.board.cellsWhere([](Tile tile) { return tile.isPlain(); });
    m_state.random.shuffle(gems);
    gems.resize(std::min<Score>({std::ssize(gems), spare, maxFinaleStripes}));
    WaveBuilder striping = startWave();
    for (int i = 0; i < std::ssize(gems); ++i)
        striping.convert(gems[i], i % 2 == 0 ? Piece::Kind::RowStriped : Piece::Kind::ColumnStriped, i);
    Wave stripes = striping.finish();
    m_state.tally.score += stripes.points = spare * spareMovePoints;
    endWave(std::move(stripes), Phase::Finale, resolution);
    fireLeftOverSpecials(resolution);
    m_state.ending = Ending::GoalsMet;
}

void Game::fireLeftOverSpecials(Resolution& resolution)
{
    for (int round = 0; round < maxFinaleRounds && !resolution.isStopped; ++round) {
        const std::vector<Cell> specials =
            m_state.board.cellsWhere([](Tile tile) { return tile.isSpecial(); });
        if (specials.empty())
            break;
        WaveBuilder builder = startWave();
        for (const Cell cell : specials)
            builder.hit(cell);
        cascade(std::move(builder), Phase::Finale, resolution);
    }
}

} // namespace tercet::match3
