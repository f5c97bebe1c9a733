#include "core/match3/game.h"

#include "core/base/text.h"
#include "core/match3/boardtext.h"
#include "core/match3/deal.h"
#include "core/match3/wavebuilder.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds blitzTime = 2min;
/// What the booster for more moves adds.
constexpr int extraMoves = 5;

/// A swap as one to the right or down. Other actions stay as they are.
Action canonicalSwap(Action action)
{
    const bool swaps = action.kind == Action::Kind::Swap || action.kind == Action::Kind::FreeSwap;
    if (swaps && action.cell + action.direction < action.cell)
        return {action.kind, action.cell + action.direction, opposite(action.direction)};
    return action;
}

} // namespace

Game::Game(std::shared_ptr<const Level> level, Seed seed, Variant variant)
    : m_level(std::move(level)),
      m_variant(variant),
      m_random(seed),
      m_board(deal(setup().layout, setup().distribution, setup().specials, m_random)
                  .value_or(setup().fallbackDeal))
{
    if (variant == Variant::plain) {
        m_movesLeft = setup().maxMoves;
        m_timeLeft = setup().maxTime;
    } else if (variant == blitzPlay) {
        m_timeLeft = blitzTime;
    }
}

Game Game::determinized(Seed seed, Lookahead lookahead) const
{
    Game copy = *this;
    copy.m_random = Random(seed);
    copy.m_lookahead = lookahead;
    return copy;
}

std::span<const Goal> Game::goals() const
{
    return m_variant == Variant::plain ? setup().goals : std::span<const Goal>{};
}

Status Game::status() const
{
    if (m_ending == Ending::None)
        return Status::Playing;
    return m_ending == Ending::GoalsMet || m_variant != Variant::plain ? Status::Won : Status::Lost;
}

Result<void> Game::checkSwap(Action action) const
{
    const Cell other = action.cell + action.direction;
    for (const Cell end : {action.cell, other}) {
        if (!m_board.contains(end))
            return fail(ErrorCode::OffBoard, textOf(end));
        if (!m_board[end].isLoose())
            return fail(m_board[end].hits > 0 ? ErrorCode::HeldFast : ErrorCode::NoTile, textOf(end));
    }
    if (action.kind == Action::Kind::Swap &&
        !isLegalSwap(m_board, action.cell, action.direction, setup().specials))
        return fail(ErrorCode::NoMatch, textOf(action.cell), textOf(other));
    return {};
}

Result<void> Game::check(Action action) const
{
    if (m_ending != Ending::None &&
        !(m_ending == Ending::OutOfMoves && action.kind == Action::Kind::MoreMoves))
        return fail(ErrorCode::GameOver);
    const bool possible = (action.kind != Action::Kind::MoreMoves || m_movesLeft) &&
                          (action.kind != Action::Kind::Wait || m_timeLeft) &&
                          (action.kind != Action::Kind::Finish || m_variant == endlessPlay);
    if (!possible)
        return fail(ErrorCode::NotInThisGame, writeAction(pack(action)));
    if (action.kind == Action::Kind::Swap || action.kind == Action::Kind::FreeSwap)
        return checkSwap(action);
    if (const Tile tile = m_board.valueAt(action.cell);
        action.kind == Action::Kind::Hammer && !tile.isGem() && !tile.isBlocker() && tile.ice == 0)
        return fail(ErrorCode::NothingToHit, textOf(action.cell));
    return {};
}

Result<Events> Game::act(Action action)
{
    if (const Result<void> legal = check(action); !legal)
        return fail(legal.error());

    Events events;
    const int mossBefore = m_tally.mossCleared;
    switch (action.kind) {
    case Action::Kind::Wait:
        m_timeLeft = std::max(0ms, m_timeLeft.value_or(0ms) - action.time);
        m_ending = m_timeLeft == 0ms ? Ending::OutOfTime : Ending::None;
        return events;
    case Action::Kind::Finish: m_ending = Ending::Finished; return events;
    case Action::Kind::Swap:
    case Action::Kind::FreeSwap: swap(canonicalSwap(action), events); break;
    case Action::Kind::Hammer: {
        WaveBuilder builder = startWave();
        builder.hit(action.cell);
        cascade(std::move(builder), true, events.waves);
        break;
    }
    case Action::Kind::Shuffle: {
        Random random = m_random;
        std::optional<std::vector<Shift>> shifts = reshuffle(m_board, setup().specials, random);
        if (!shifts || shifts->empty())
            return fail(ErrorCode::NothingToShuffle);
        m_random = random;
        events.exchanged = std::move(*shifts);
        break;
    }
    case Action::Kind::MoreMoves:
        m_movesLeft = m_movesLeft.value_or(0) + extraMoves;
        m_movesAdded += extraMoves;
        m_ending = Ending::None;
        break;
    }

    ++m_moves;
    if (action.kind == Action::Kind::Swap && m_movesLeft)
        --*m_movesLeft;
    m_waves.clear();
    for (const Wave& wave : events.waves) {
        if (!wave.changes.empty())
            m_waves.push_back(wave.points);
    }
    endTurn(action.kind == Action::Kind::Swap && m_tally.mossCleared == mossBefore, events);
    return events;
}

void Game::swap(Action action, Events& events)
{
    const std::array cells{action.cell + action.direction, action.cell};
    m_board.swap(cells[0], cells[1]);
    events.exchanged = {{cells[1], cells[0]}, {cells[0], cells[1]}};
    WaveBuilder builder = startWave();
    if (firesOnSwap(m_board[cells[0]], m_board[cells[1]]))
        builder.fireSwappedPair(cells[0], cells[1]);
    else
        builder.clearMatches(findMatches(m_board, setup().specials), setup().specials, cells);
    cascade(std::move(builder), true, events.waves);
}

void Game::endTurn(bool mossSpreads, Events& events)
{
    if (m_variant == Variant::plain &&
        std::ranges::all_of(goals(), [&](const Goal& goal) { return remaining(goal) == 0; })) {
        m_ending = Ending::GoalsMet;
        if (!m_lookahead)
            playFinale(events);
        return;
    }
    if (m_lookahead == Lookahead::FirstWave)
        return;
    if (mossSpreads)
        spreadMoss(events);
    if (m_movesLeft == 0) {
        m_ending = Ending::OutOfMoves;
    } else if (m_ending == Ending::None && !hasLegalSwap(m_board, setup().specials)) {
        std::optional<std::vector<Shift>> shifts = reshuffle(m_board, setup().specials, m_random);
        if (shifts)
            events.reshuffled = std::move(*shifts);
        else
            m_ending = Ending::Stuck;
    }
}

void Game::spreadMoss(Events& events)
{
    std::vector<Shift> options;
    for (const Cell moss : m_board.cellsWhere([](Tile tile) { return tile.kind == Tile::Kind::Moss; })) {
        for (const Direction direction : allDirections) {
            if (m_board[moss + direction].isPlain())
                options.push_back({moss, moss + direction});
        }
    }
    if (options.empty())
        return;
    const Shift spread = options[m_random.below(static_cast<int>(options.size()))];
    const Tile before = m_board[spread.to];
    m_board.put(spread.to, m_board[spread.from]);
    events.spread = {spread.from, {spread.to, before, m_board[spread.to]}};
}

Result<Move> Game::play(Move move)
{
    const Action action = unpack(move);
    if (const Result<Events> events = act(action); !events)
        return fail(events.error());
    return pack(canonicalSwap(action));
}

Moves Game::legalMoves() const
{
    return m_ending == Ending::None ? legalSwaps(m_board, setup().specials) : Moves{};
}

Rows Game::board() const
{
    return tileRows(m_board);
}

Json::Object Game::details() const
{
    Json::Object details;
    if (m_movesLeft)
        details.emplace_back("movesLeft", *m_movesLeft);
    if (m_timeLeft)
        details.emplace_back("secondsLeft", std::chrono::duration<double>(*m_timeLeft).count());
    if (m_ending != Ending::None)
        details.emplace_back("ending", std::array{"", "goals-met", "out-of-moves", "out-of-time", "stuck",
                                                  "finished"}[static_cast<int>(m_ending)]);
    Json::Object missing;
    for (const Goal& goal : goals()) {
        const std::string name = std::array{
            "score", "color", "items", "ice", "chains", "crates", "moss"}[static_cast<int>(goal.kind)];
        missing.emplace_back(goal.color == noColor ? name : name + digitOf(goal.color), remaining(goal));
    }
    details.insert(details.end(), {{"missing", missing},
                                   {"marks", markRows(m_board)},
                                   {"ice", iceRows(m_board)},
                                   {"waves", Json::List(m_waves.begin(), m_waves.end())},
                                   {"legal", cellMoveTexts(legalMoves(), CellNotation::CellAndDirection)}});
    return details;
}

} // namespace tercet::match3
