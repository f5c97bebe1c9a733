#include "core/match3/game.h"

#include "core/base/text.h"
#include "core/match3/boardtext.h"
#include "core/match3/deal.h"
#include "core/match3/elements/bombs.h"
#include "core/match3/elements/element.h"
#include "core/match3/wavebuilder.h"

#include <algorithm>
#include <bit>

namespace tercet::match3 {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds blitzTime = 2min;
/// What the booster for more moves adds to the limit, and to each fuse.
constexpr int extraMoves = 5;
/// The effort of any action, beside that of its waves.
constexpr Effort actionEffort = 100;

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
      m_state{Random(setup().isPuzzle() ? defaultSeed : seed), variant}
{
    m_state.board =
        deal(setup().layout, setup().distribution, setup().specials, m_state.random, m_state.effort)
            .value_or(setup().fallbackDeal);
    if (variant == Variant::plain) {
        m_state.movesLeft = setup().maxMoves;
        m_state.timeLeft = setup().maxTime;
    } else if (variant == blitzPlay) {
        m_state.timeLeft = blitzTime;
    }
}

Game Game::determinized(Seed seed, Lookahead lookahead) const
{
    Game copy = *this;
    if (!setup().isPuzzle())
        copy.m_state.random = Random(seed);
    copy.m_lookahead = lookahead;
    return copy;
}

Game Game::overlooking(const Element& element) const
{
    Game copy = *this;
    Board& board = copy.m_state.board;
    if (element.overlook != nullptr) {
        Terrain terrain = board.terrain();
        for (const Cell cell : board.size())
            element.overlook(board[cell], terrain.fixtures[cell]);
        // Connecting a board makes its geodes whole, so it is done on the layout.
        Board layout = setup().layout;
        layout.setTerrain(std::move(terrain));
        // Without its walls or portals a board may fall in a circle. It then keeps the lanes that it has.
        std::ignore = connect(layout, copy.m_state.effort);
        board.setTerrain(layout.terrain());
    }
    Setup seen = setup();
    std::erase(seen.elements, &element);
    std::erase_if(seen.goals,
                  [&](const Goal& goal) { return element.goal && goal.kind == element.goal->kind; });
    if (seen.goals.empty())
        seen.goals.push_back({Goal::Kind::Score, noColor, maxScore});
    copy.m_level =
        std::make_shared<const Level>(m_level->mode(), m_level->rulesVersion(), Draft{}, std::move(seen));
    return copy;
}

std::string Game::positionKey() const
{
    std::string key = std::to_string(Random(m_state.random).next());
    for (const Goal& goal : goals())
        key += ' ' + std::to_string(remaining(goal));
    for (const Cell cell : m_state.board.size()) {
        const auto bytes = std::bit_cast<std::array<char, sizeof(Tile)>>(m_state.board[cell]);
        key.append(bytes.begin(), bytes.end());
    }
    return key;
}

bool Game::canAddMoves() const
{
    return m_state.movesLeft && (m_state.ending == Ending::None || m_state.ending == Ending::OutOfMoves ||
                                 m_state.ending == Ending::Exploded);
}

std::span<const Goal> Game::goals() const
{
    return m_state.variant == Variant::plain ? setup().goals : std::span<const Goal>{};
}

Status Game::status() const
{
    if (m_state.ending == Ending::None)
        return Status::Playing;
    return m_state.ending == Ending::GoalsMet || m_state.variant != Variant::plain ? Status::Won
                                                                                   : Status::Lost;
}

Result<void> Game::checkSwap(Action action) const
{
    const Cell other = action.cell + action.direction;
    for (const Cell end : {action.cell, other}) {
        if (!m_state.board.contains(end))
            return fail(ErrorCode::OffBoard, textOf(end));
        if (!m_state.board[end].isLoose())
            return fail(m_state.board[end].isHeld() ? ErrorCode::HeldFast : ErrorCode::NoTile, textOf(end));
    }
    if (m_state.board.terrain().hasWall(action.cell, action.direction))
        return fail(ErrorCode::WallBetween, textOf(action.cell), textOf(other));
    if (action.kind == Action::Kind::Swap &&
        !isLegalSwap(m_state.board, action.cell, action.direction, setup().specials))
        return fail(ErrorCode::NoMatch, textOf(action.cell), textOf(other));
    return {};
}

Result<void> Game::check(Action action) const
{
    if (m_state.ending != Ending::None && !(action.kind == Action::Kind::MoreMoves && canAddMoves()))
        return fail(ErrorCode::GameOver);
    const bool possible = (action.kind != Action::Kind::MoreMoves || m_state.movesLeft) &&
                          (action.kind != Action::Kind::Shuffle || !setup().isPuzzle()) &&
                          (action.kind != Action::Kind::Wait || m_state.timeLeft) &&
                          (action.kind != Action::Kind::Finish || m_state.variant == endlessPlay);
    if (!possible)
        return fail(ErrorCode::NotInThisGame, writeAction(pack(action)));
    if (action.kind == Action::Kind::Swap || action.kind == Action::Kind::FreeSwap)
        return checkSwap(action);
    if (action.kind == Action::Kind::Hammer && !m_state.board.valueAt(action.cell).canBeHit())
        return fail(ErrorCode::NothingToHit, textOf(action.cell));
    return {};
}

Result<Events> Game::act(Action action)
{
    Resolution resolution{.keepsWaves = true};
    return resolve(action, resolution).map([&] { return std::move(resolution.events); });
}

Game::Preview Game::preview(Action action, std::size_t maxTiles) const
{
    Game copy = *this;
    Resolution resolution{.keepsWaves = true, .tiles = Allowance(static_cast<std::int64_t>(maxTiles))};
    const auto result = [&] {
        return Preview{std::move(resolution.events),
                       resolution.isStopped ? std::optional(copy.tiles()) : std::nullopt};
    };
    return copy.resolve(action, resolution).map(result).value();
}

bool Game::playWithin(Move move, const Budget& budget)
{
    Resolution resolution{.budget = &budget};
    return resolveOnce(unpack(move), resolution).map([&] { return !resolution.isStopped; }).value();
}

Result<void> Game::resolveOnce(Action action, Resolution& resolution)
{
    // On a usual board a move is never costly, and would not repay the copy of the state before it.
    const Effort longestCascade = waveEffortPerCell * m_state.board.size().area() * setup().maxWaves;
    if (m_lookahead || longestCascade < MoveCache::minEffort)
        return resolve(action, resolution);

    const Move move = pack(canonicalSwap(action));
    if (m_level->costlyMoves().advance(m_state, move))
        return {};
    GameState before = m_state;
    Result<void> resolved = resolve(action, resolution);
    if (!resolution.isStopped && m_state.effort - before.effort >= MoveCache::minEffort)
        m_level->costlyMoves().add(std::move(before), move, m_state);
    return resolved;
}

Result<void> Game::resolve(Action action, Resolution& resolution)
{
    if (const Result<void> legal = check(action); !legal)
        return fail(legal.error());

    resolution.effortBefore = m_state.effort;
    m_state.effort += actionEffort;
    const std::optional<Tally> beforeSwap =
        action.kind == Action::Kind::Swap ? std::optional(m_state.tally) : std::nullopt;
    switch (action.kind) {
    case Action::Kind::Wait: passTime(action.time, resolution); return {};
    case Action::Kind::Finish: m_state.ending = Ending::Finished; return {};
    case Action::Kind::Swap:
    case Action::Kind::FreeSwap: swap(canonicalSwap(action), resolution); break;
    case Action::Kind::Hammer: {
        WaveBuilder builder = startWave();
        builder.hit(action.cell);
        m_state.waves.clear();
        cascade(std::move(builder), Phase::Move, resolution);
        break;
    }
    case Action::Kind::Shuffle: {
        Random random = m_state.random;
        std::optional<std::vector<Shift>> shifts =
            reshuffle(m_state.board, setup().specials, random, m_state.effort);
        if (!shifts || shifts->empty())
            return fail(ErrorCode::NothingToShuffle);
        m_state.random = random;
        m_state.waves.clear();
        resolution.events.exchanged = std::move(*shifts);
        break;
    }
    case Action::Kind::MoreMoves:
        m_state.movesLeft = m_state.movesLeft.value_or(0) + extraMoves;
        m_state.movesAdded += extraMoves;
        resolution.events.ticks = lengthenFuses(m_state.board, extraMoves);
        m_state.ending = Ending::None;
        m_state.waves.clear();
        break;
    }

    ++m_state.moves;
    if (action.kind == Action::Kind::Swap && m_state.movesLeft)
        --*m_state.movesLeft;
    if (!resolution.isStopped)
        endTurn(beforeSwap, resolution);
    return {};
}

void Game::passTime(std::chrono::milliseconds time, Resolution& resolution)
{
    m_state.timeLeft = std::max(0ms, m_state.timeLeft.value_or(0ms) - time);
    if (m_state.timeLeft > 0ms)
        return;
    if (m_state.variant == blitzPlay && m_level->rulesVersion() >= hurrahRulesVersion)
        fireLeftOverSpecials(resolution);
    m_state.ending = Ending::OutOfTime;
}

void Game::swap(Action action, Resolution& resolution)
{
    const std::array cells{action.cell + action.direction, action.cell};
    m_state.board.swap(cells[0], cells[1]);
    m_state.waves.clear();
    resolution.events.exchanged = {{cells[1], cells[0]}, {cells[0], cells[1]}};
    WaveBuilder builder = startWave();
    if (firesOnSwap(m_state.board[cells[0]], m_state.board[cells[1]]))
        builder.fireSwappedPair(cells[0], cells[1]);
    else
        builder.clearMatches(findMatches(m_state.board, setup().specials), setup().specials, cells);
    cascade(std::move(builder), Phase::Move, resolution);
}

bool Game::areGoalsMet() const
{
    return m_state.variant == Variant::plain &&
           std::ranges::all_of(goals(), [&](const Goal& goal) { return remaining(goal) == 0; });
}

void Game::endTurn(const std::optional<Tally>& beforeSwap, Resolution& resolution)
{
    if (beforeSwap && !m_state.board.terrain().belts.empty() && m_state.ending == Ending::None &&
        !areGoalsMet()) {
        runConveyors(resolution);
        if (resolution.isStopped)
            return;
    }
    if (areGoalsMet()) {
        m_state.ending = Ending::GoalsMet;
        if (!m_lookahead)
            playFinale(resolution);
        return;
    }
    if (m_lookahead == Lookahead::FirstWave)
        return;
    for (const Element* const element : setup().elements) {
        if (beforeSwap && element->afterSwap != nullptr)
            element->afterSwap({m_state, resolution.events, *beforeSwap});
    }
    if (m_state.movesLeft == 0 && m_state.ending != Ending::Exploded)
        m_state.ending = Ending::OutOfMoves;
    else if (m_state.ending == Ending::None)
        ensureLegalSwap(resolution.events);
}

void Game::ensureLegalSwap(Events& events)
{
    if (hasLegalSwap(m_state.board, setup().specials))
        return;
    std::optional<std::vector<Shift>> shifts;
    if (!setup().isPuzzle())
        shifts = reshuffle(m_state.board, setup().specials, m_state.random, m_state.effort);
    if (shifts)
        events.reshuffled = std::move(*shifts);
    else
        m_state.ending = Ending::Stuck;
}

Result<Move> Game::play(Move move)
{
    const Action action = unpack(move);
    Resolution resolution;
    if (const Result<void> resolved = resolveOnce(action, resolution); !resolved)
        return fail(resolved.error());
    return pack(canonicalSwap(action));
}

std::int64_t Game::bytes() const
{
    return static_cast<std::int64_t>(sizeof(Game) + m_state.board.bytes() +
                                     (m_state.waves.capacity() * sizeof(Score)));
}

Moves Game::legalMoves() const
{
    return m_state.ending == Ending::None ? legalSwaps(m_state.board, setup().specials) : Moves{};
}

Rows Game::board() const
{
    return tileRows(m_state.board);
}

Json::Object Game::details() const
{
    Json::Object details;
    if (m_state.movesLeft)
        details.emplace_back("movesLeft", *m_state.movesLeft);
    if (m_state.timeLeft)
        details.emplace_back("secondsLeft", std::chrono::duration<double>(*m_state.timeLeft).count());
    if (m_state.ending != Ending::None)
        details.emplace_back("ending", std::array{"", "goals-met", "out-of-moves", "out-of-time", "stuck",
                                                  "finished", "exploded"}[static_cast<int>(m_state.ending)]);
    Json::Object missing;
    for (const Goal& goal : goals()) {
        const std::string name(ruleOf(goal.kind).name);
        missing.emplace_back(goal.color == noColor ? name : name + digitOf(goal.color), remaining(goal));
    }
    details.insert(details.end(), {{"missing", missing},
                                   {"marks", layerRows(m_state.board, "marks")},
                                   {"ice", layerRows(m_state.board, "ice")}});
    for (const Element* const element : setup().elements) {
        if (element->layer && find(details, element->layer->key) == nullptr)
            details.emplace_back(element->layer->key, layerRows(m_state.board, element->layer->key));
    }
    details.insert(details.end(), {{"waves", Json::List(m_state.waves.begin(), m_state.waves.end())},
                                   {"legal", cellMoveTexts(legalMoves(), CellNotation::CellAndDirection)}});
    return details;
}

} // namespace tercet::match3
