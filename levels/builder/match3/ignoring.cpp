#include "levels/builder/match3/ignoring.h"

#include "core/match3/elements/element.h"
#include "core/match3/matches.h"

#include <algorithm>
#include <stdexcept>

namespace tercet::journey {
namespace {

using match3::Game;

/// These act after a swap's first wave, which is all that the casual bot looks at.
constexpr std::array<std::string_view, 5> lateSubjects{"conveyors", "dispensers", "gravity", "portals",
                                                       "walls"};

/// The refills on which the whole-move bot tries each swap. More tell luck from the mechanic better, and take
/// longer.
constexpr int refillsPerSwap = 3;

/// Of all legal swaps of `game`, the one whose whole move does best on `seen`.
Move chooseByWholeMove(const Game& game, const Game& seen, Random& random)
{
    std::array<Seed, refillsPerSwap> refills{};
    std::ranges::generate(refills, [&] { return drawSeed(random); });
    std::vector<match3::ValuedMove> valued;
    for (const Move move : game.legalMoves()) {
        valued.push_back({move});
        for (const Seed seed : refills)
            valued.back().value += evaluate(simulate(seen, move, seed, Game::Lookahead::WholeMove), {});
    }
    return std::ranges::max(valued, {}, &match3::ValuedMove::value).move;
}

/// The casual bot's choice among `moves`, with other weights.
Move chooseCasuallyBy(const match3::EvaluationWeights& weights, Moves moves, const Game& seen, Random& random)
{
    constexpr std::size_t maxSwapsNoticed = 12;
    random.shuffle(moves);
    moves.resize(std::min(maxSwapsNoticed, (moves.size() + 1) / 2));
    return std::ranges::max(evaluateFirstWaves(seen, moves, drawSeed(random), weights), {},
                            &match3::ValuedMove::value)
        .move;
}

/// The casual bot, if it saw no swap that makes only a square, unless no other was left.
Move chooseWithoutFlyers(const Game& game, Random& random)
{
    const Moves lines = match3::legalSwaps(game.tiles(), {.flyer = false});
    return chooseCasuallyBy({}, lines.empty() ? game.legalMoves() : lines, game, random);
}

} // namespace

Contrast contrast(const GemLevel& level, std::string_view subject, match3::SeedRange seeds, int casualPercent)
{
    if (subject == "flyers")
        return {"casual", casualPercent, winPercent(runTrials(level, chooseWithoutFlyers, seeds))};

    const match3::Element* const element = match3::elementNamed(subject == "acorns" ? "items" : subject);
    if (element == nullptr || !findElement(*element, level->setup().layout))
        throw std::runtime_error("the level has no " + std::string(subject));
    if (std::ranges::count(lateSubjects, subject) == 0) {
        const Bot ignoring = [&](const Game& game, Random& random) {
            // An element that cannot be thought away stays on the board, where it must not count as a
            // blocker.
            return element->overlook != nullptr ? chooseCasuallyWithout(*element, game, random)
                                                : chooseCasuallyBy({.blockerHit = 0}, game.legalMoves(),
                                                                   game.overlooking(*element), random);
        };
        return {"casual", casualPercent, winPercent(runTrials(level, ignoring, seeds))};
    }

    const std::vector<Trial> seeing = runTrials(
        level, [](const Game& game, Random& random) { return chooseByWholeMove(game, game, random); }, seeds);
    const Bot ignoring = [&](const Game& game, Random& random) {
        return chooseByWholeMove(game, game.overlooking(*element), random);
    };
    // This bot is stronger than the one that the limit was set for, and would win nearly always either way.
    // So both sides get the limit at which the seeing one wins about half of its games.
    const int limit = limitFor(seeing, 50, 1, level->setup().maxMoves.value_or(1));
    return {"whole-move", winPercent(seeing, limit), winPercent(runTrials(level, ignoring, seeds), limit)};
}

} // namespace tercet::journey
