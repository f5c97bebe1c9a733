#include "levels/builder/match3/puzzles.h"

#include "core/base/errortext.h"
#include "core/game/generator.h"

#include <algorithm>
#include <set>
#include <stdexcept>

namespace tercet::journey {
namespace {

/// The positions that the search for one puzzle may look at, counting each board as some more. More find
/// better puzzles, and take longer.
constexpr std::int64_t maxPositions = 2'000'000;
constexpr int positionsPerBoard = 10;
/// A change that adds 1 to the cost is taken once in so many times, one that adds 2 once in its square.
constexpr int uphillOdds = 3;
/// Fewer first swaps could all be tried without thought.
constexpr int wantedOpenings = 5;
/// The least cost of a board that does not take exactly the design's swaps.
constexpr int unsoundCost = 8;

Score goalsLeft(const match3::Game& game)
{
    Score left = 0;
    for (const match3::Goal& goal : game.goals())
        left += game.remaining(goal);
    return left;
}

void explore(const match3::Game& game, Moves& line, double chance, PuzzleFacts& facts)
{
    ++facts.positions;
    facts.leastLeft = std::min(facts.leastLeft, goalsLeft(game));
    if (game.status() == Status::Won) {
        facts.chance += chance;
        if (game.movesLeft() == 0)
            facts.wins.push_back(line);
        else
            ++facts.shortcuts;
    }
    const Moves moves = game.legalMoves();
    for (const Move move : moves) {
        line.push_back(move);
        explore(match3::simulate(game, move, defaultSeed, match3::Game::Lookahead::WholeMove), line,
                chance / static_cast<double>(moves.size()), facts);
        line.pop_back();
    }
}

/// A player cannot tell where a flyer will land, so no win should need one.
bool firesFlyer(const GemLevel& level, const Moves& line)
{
    match3::Game game(level, defaultSeed, Variant::plain);
    const auto hasFlight = [](const match3::Wave& wave) {
        return std::ranges::count(wave.blasts, match3::Blast::Shape::Flight, &match3::Blast::shape) > 0;
    };
    return std::ranges::any_of(line, [&](Move move) {
        const match3::Events events = game.act(match3::unpack(move)).value();
        return std::ranges::any_of(events.waves, hasFlight) ||
               std::ranges::any_of(events.conveyorWaves, hasFlight);
    });
}

/// The colours with one or two gems. They can never match, and make a puzzle look impossible.
int strayColors(const match3::Board& board)
{
    std::array<int, maxColors> counts{};
    for (const Cell cell : board.size()) {
        if (const Color color = board[cell].piece.color; color != match3::noColor)
            ++counts[indexOf(color)];
    }
    return static_cast<int>(
        std::ranges::count_if(counts, [](int count) { return count == 1 || count == 2; }));
}

/// 0 for a puzzle that has all that is wanted.
int costOf(const GemLevel& level, const PuzzleFacts& facts)
{
    if (facts.wins.empty() || facts.shortcuts > 0)
        return unsoundCost + static_cast<int>(facts.leastLeft) + (facts.shortcuts > 0 ? 1 : 0);
    if (std::ranges::any_of(facts.wins, [&](const Moves& win) { return firesFlyer(level, win); }))
        return unsoundCost;
    const int flaws = (facts.obviousSwapWins ? 3 : 0) + (facts.winningOpenings - 1) +
                      (facts.wins.size() > 1 ? 1 : 0) + (facts.wins.size() > 3 ? 1 : 0) +
                      std::max(0, wantedOpenings - facts.openings) + (2 * strayColors(level->setup().layout));
    return std::min(unsoundCost - 1, flaws);
}

bool accepts(int rise, Random& random)
{
    for (; rise > 0; --rise) {
        if (random.below(uphillOdds) != 0)
            return false;
    }
    return true;
}

/// Colours the open cells at random until the level is playable.
Draft firstColoring(Draft draft, const std::vector<Cell>& open, int colors, Random& random)
{
    constexpr int maxTries = 100'000;
    for (int tries = 0; tries < maxTries; ++tries) {
        for (const Cell cell : open)
            draft.rows[cell.y][cell.x] = static_cast<char>('0' + random.below(colors));
        if (checked(draft))
            return draft;
    }
    throw std::runtime_error(describe(checked(draft).error()));
}

void addPuzzleStarsAndProof(Draft& draft)
{
    const GemLevel level = levelOf(draft);
    const std::vector<Moves> wins = examinePuzzle(level).wins;
    const auto scoreOf = [&](const Moves& win) {
        return replay({level, Variant::plain, defaultSeed, win}).game->counters().measured;
    };
    const Score three = match3::roundedDown(scoreOf(std::ranges::min(wins, {}, scoreOf)));
    assign(draft.fields, "stars", Json::List{match3::roundedDown(three / 2), three});
    draft.games = {proofOf({level, Variant::plain, defaultSeed, wins.front()})};
}

} // namespace

PuzzleFacts examinePuzzle(const GemLevel& level)
{
    const match3::Game start(level, defaultSeed, Variant::plain);
    PuzzleFacts facts{.leastLeft = goalsLeft(start)};
    Moves line;
    explore(start, line, 1, facts);

    std::set<Move> winning;
    for (const Moves& win : facts.wins)
        winning.insert(win.front());
    const std::vector<match3::ValuedMove> openings =
        match3::evaluateFirstWaves(start, start.legalMoves(), defaultSeed, {});
    facts.openings = static_cast<int>(openings.size());
    facts.winningOpenings = static_cast<int>(winning.size());
    facts.obviousSwapWins = winning.contains(std::ranges::max(openings, {}, &match3::ValuedMove::value).move);
    return facts;
}

Draft composePuzzle(const Design& design)
{
    Draft current = design.draftWith(design.swaps.value_or(0));
    std::vector<Cell> open;
    for (const Cell cell : sizeOf(current.rows)) {
        if (cell.x < std::ssize(current.rows[cell.y]) && current.rows[cell.y][cell.x] == '?')
            open.push_back(cell);
    }
    const Json* const colorsKey = find(current.fields, "colors");
    if (open.empty() || colorsKey == nullptr)
        throw std::runtime_error(R"(a puzzle needs a "?" and the rule "colors")");
    const auto colors = static_cast<int>(*colorsKey->as<std::int64_t>());

    Random random(defaultSeed);
    current = firstColoring(current, open, colors, random);
    Draft best = current;
    int cost = std::numeric_limits<int>::max();
    int bestCost = cost;
    for (std::int64_t positions = 0; positions < maxPositions && bestCost > 0;
         positions += positionsPerBoard) {
        // A neighbour has one gem in another colour, or two exchanged.
        Draft next = current;
        const auto anyGem = [&]() -> char& {
            const Cell cell = open[random.below(static_cast<int>(open.size()))];
            return next.rows[cell.y][cell.x];
        };
        if (char& gem = anyGem(); random.below(2) == 0)
            gem = static_cast<char>('0' + random.below(colors));
        else
            std::swap(gem, anyGem());
        const Result<GemLevel> level = checked(next);
        if (!level || next.rows == current.rows)
            continue;
        const PuzzleFacts facts = examinePuzzle(*level);
        positions += facts.positions;
        if (const int nextCost = costOf(*level, facts); accepts(nextCost - cost, random)) {
            current = std::move(next);
            cost = nextCost;
        }
        if (cost < bestCost) {
            best = current;
            bestCost = cost;
        }
    }
    if (bestCost >= unsoundCost)
        throw std::runtime_error("no colouring was found that takes exactly these swaps");
    addPuzzleStarsAndProof(best);
    return best;
}

} // namespace tercet::journey
