// Prints the table of reviews in docs/performance.md. A game on each bundled level follows the stored win for
// a random while, and then goes on with random decisions. The argument N takes only every Nth level.
#include "core/game/review.h"

#include "core/catalog/modes.h"
#include "core/catalog/way.h"
#include "tests/support/samples.h"

#include <cstdio>
#include <map>

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr int threads = 2;
constexpr int maxRandomDecisions = 30;

struct Timings {
    /// In milliseconds, one for each game.
    std::vector<double> first;
    std::vector<double> whole;
    int decisions = 0;
    int judged = 0;
    int proved = 0;
};

Record carelessGame(const LevelPtr& level, const Reviewer& reviewer, Random& random)
{
    Record record{level, Variant::plain, level->fixedSeed().value_or(defaultSeed), {}};
    if (!level->draft().games.empty()) {
        record = importGame(level, level->draft().games.front()).replayed.record;
        record.moves.resize(random.below(static_cast<int>(record.moves.size())));
    }
    for (int made = 0; made < maxRandomDecisions; ++made) {
        const std::unique_ptr<Game> game = replay(record).game;
        const std::vector<Moves> choices =
            game->status() == Status::Playing ? reviewer.choicesIn(*game) : std::vector<Moves>{};
        if (choices.empty())
            break;
        const Moves& choice = choices[random.below(static_cast<int>(choices.size()))];
        record.moves.insert(record.moves.end(), choice.begin(), choice.end());
    }
    return record;
}

void measure(const Record& game, const Reviewer& reviewer, Timings& timings)
{
    const Budget::Clock::time_point start = Budget::Clock::now();
    const auto elapsed = [start] {
        return std::chrono::duration<double, std::milli>(Budget::Clock::now() - start).count();
    };
    std::optional<double> first;
    const auto noteFirst = [&](const Review&) { first = first.value_or(elapsed()); };
    const Review review = reviewGame(reviewer, {game, 0, noteFirst}, {start + reviewTime, threads});
    timings.whole.push_back(elapsed());
    timings.first.push_back(first.value_or(timings.whole.back()));
    for (const Decision& decision : review.decisions) {
        ++timings.decisions;
        timings.judged += decision.verdict != Decision::Verdict::Unknown ? 1 : 0;
        timings.proved += decision.isProved ? 1 : 0;
        // In a game that is lost there is nothing left to judge.
        if (decision.isWinnable == false)
            break;
    }
}

} // namespace

int main(int count, char** arguments)
{
    const int every = count > 1 ? std::max(1, std::stoi(arguments[1])) : 1;
    std::map<std::string, Timings> modes;
    Random random(defaultSeed);
    for (const Pack& pack : bundledPacks()) {
        const Reviewer& reviewer = *solversFor(*pack.mode).reviewer;
        // Counted from the end, where the hardest levels are.
        for (int index = pack.size() - 1; index >= 0; index -= every)
            measure(carelessGame(must(checkLevel(pack, index)), reviewer, random), reviewer,
                    modes[std::string(pack.mode->name())]);
    }
    std::puts("| Game | Games | First results: median, slowest | Whole: median, slowest | Judged | Proved |");
    for (auto& [mode, timings] : modes) {
        std::ranges::sort(timings.first);
        std::ranges::sort(timings.whole);
        const std::size_t games = timings.whole.size();
        std::printf("| %s | %zu | %.0f ms, %.0f ms | %.1f s, %.1f s | %.0f%% | %.0f%% |\n", mode.c_str(),
                    games, timings.first[games / 2], timings.first.back(), timings.whole[games / 2] / 1000,
                    timings.whole.back() / 1000, 100.0 * timings.judged / timings.decisions,
                    100.0 * timings.proved / timings.decisions);
    }
}
