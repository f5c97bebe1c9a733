// Prints the table of hints in docs/performance.md: how long the search for one takes on each bundled level,
// from its start and after a few careless moves. The argument N takes only every Nth level.
#include "core/collapse/game.h"
#include "core/collapse/solver/search.h"
#include "core/game/instant.h"
#include "core/match3/solver/hint.h"
#include "core/sokoban/game.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/solver/hint.h"
#include "tests/bench/timing.h"
#include "tests/support/samples.h"

#include <cstdio>
#include <map>

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr int threads = 2;
constexpr int carelessMoves = 3;

Budget budgetOf(Budget::Clock::duration time)
{
    return {Budget::Clock::now() + time, threads};
}

/// A random swap or click, or a random step. Returns whether it counts as one of the careless moves.
bool playCarelessly(Replayed& replayed, Random& random)
{
    Game& game = *replayed.game;
    Moves moves;
    if (const auto* const swaps = dynamic_cast<const match3::Game*>(&game)) {
        moves = swaps->legalMoves();
    } else if (const auto* const clicks = dynamic_cast<const collapse::Game*>(&game)) {
        moves = collapse::movesOf(
            collapse::clearableGroups(clicks->setup().rules, clicks->tiles(), clicks->asleep()));
    } else {
        const Score pushes = game.counters().measured;
        for (const auto kind : {sokoban::Step::Kind::Walk, sokoban::Step::Kind::Push}) {
            if (const Result<Move> made =
                    game.play(pack(sokoban::Step{kind, allDirections[random.below(4)]})))
                replayed.record.moves.push_back(*made);
        }
        return game.counters().measured > pushes;
    }
    replayed.record.moves.push_back(must(game.play(moves[random.below(static_cast<int>(moves.size()))])));
    return true;
}

/// What the window's adviser runs before it has something to show. A lost Sokoban position includes finding
/// the last good one.
void searchHint(const Replayed& replayed)
{
    if (const auto* const swaps = dynamic_cast<const match3::Game*>(replayed.game.get())) {
        std::ignore = match3::hintFor(*swaps, {.threads = threads});
    } else if (const auto* const clicks = dynamic_cast<const collapse::Game*>(replayed.game.get())) {
        std::ignore = collapse::findBest(collapse::searchProblemOf(*clicks), budgetOf(instantSearchTime));
    } else {
        const auto& game = dynamic_cast<const sokoban::Game&>(*replayed.game);
        if (sokoban::hintFrom(game.layout(), game.position(), budgetOf(sokoban::hintTime)).verdict ==
            Answer::Verdict::Unsolvable)
            std::ignore = sokoban::findRescue(replayed.record, budgetOf(sokoban::hintTime));
    }
}

} // namespace

int main(int count, char** arguments)
{
    const int every = count > 1 ? std::max(1, std::stoi(arguments[1])) : 1;
    // For each mode, the milliseconds of each hint and its level.
    std::map<std::string, std::vector<std::pair<double, std::string>>> times;
    Random random(defaultSeed);
    for (const Pack& pack : bundledPacks()) {
        for (int index = 0; index < pack.size(); index += every) {
            Replayed replayed = replay({must(checkLevel(pack, index)), Variant::plain, defaultSeed, {}});
            const auto measure = [&](const char* when) {
                if (replayed.game->status() == Status::Playing)
                    times[std::string(pack.mode->name())].emplace_back(
                        millisecondsOf([&] { searchHint(replayed); }), pack.levels[index].about.title + when);
            };
            measure(", start");
            for (int made = 0, tries = 0;
                 made < carelessMoves && tries < 1000 && replayed.game->status() == Status::Playing; ++tries)
                made += playCarelessly(replayed, random) ? 1 : 0;
            measure(", later");
        }
    }
    std::puts("| Game | Hints | Within 100 ms | Median | Slowest |");
    for (auto& [mode, hints] : times) {
        std::ranges::sort(hints);
        const auto quick = std::ranges::count_if(hints, [](const auto& hint) { return hint.first <= 100; });
        std::printf("| %s | %zu | %.1f%% | %.0f ms | %.0f ms (%s) |\n", mode.c_str(), hints.size(),
                    100.0 * static_cast<double>(quick) / static_cast<double>(hints.size()),
                    hints[hints.size() / 2].first, hints.back().first, hints.back().second.c_str());
    }
}
