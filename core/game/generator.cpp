#include "core/game/generator.h"

#include "core/base/parallel.h"
#include "core/game/mode.h"

#include <algorithm>
#include <set>

namespace tercet {

const Generator& generatorOfVersion(const Generator& newest, int version)
{
    const Generator* generator = &newest;
    while (generator->version() > version && generator->previous() != nullptr)
        generator = generator->previous();
    return *generator;
}

std::vector<Draft> generateBatch(const Mode& mode, const Generator& newest, const BatchRequest& request,
                                 const Budget& budget)
{
    // Small levels are finitely many: after so many repeats in a row, few new ones are left.
    constexpr int maxRepeats = 200;
    const Generator& generator = generatorOfVersion(newest, request.version);
    const Budget each{.isCancelled = budget.isCancelled};
    Random random(request.seed);
    std::vector<Draft> levels;
    std::set<std::string> seen;
    int repeats = 0;
    while (std::ssize(levels) < request.count) {
        const int tasks = std::min(request.count - static_cast<int>(levels.size()), 2 * budget.threads);
        std::vector<Seed> seeds(tasks);
        std::ranges::generate(seeds, [&] { return drawSeed(random); });
        std::vector<std::optional<Draft>> made(tasks);
        forEachInParallel(tasks, budget.threads, [&](int task) {
            made[task] = generator.generate(request.difficulty, seeds[task], each);
        });
        for (std::optional<Draft>& draft : made) {
            if (!draft || repeats == maxRepeats)
                return levels;
            if (!seen.insert(generator.likeness(*mode.check(*draft, generator.rulesVersion()).value()))
                     .second) {
                ++repeats;
                continue;
            }
            repeats = 0;
            levels.push_back(std::move(*draft));
            levels.back().about.notes = "Generated: version " + std::to_string(generator.version()) + ", " +
                                        std::string(difficultyNames[static_cast<int>(request.difficulty)]) +
                                        ", seed " + std::to_string(static_cast<std::uint32_t>(request.seed)) +
                                        ", number " + std::to_string(levels.size()) + '.';
            if (budget.onProgress)
                budget.onProgress(1);
        }
    }
    return levels;
}

BatchRequest dailyRequest(int year, int month, int day)
{
    constexpr int firstDayOfVersion2 = 2027'02'01;
    const int date = (year * 10'000) + (month * 100) + day;
    return {.difficulty = Difficulty::Medium,
            .seed = Seed{static_cast<std::uint32_t>(date)},
            .version = date < firstDayOfVersion2 ? 1 : 2};
}

StoredGame proofOf(const Record& win)
{
    return {.moves = win.moveText(),
            .variant = win.variant,
            .seed = win.level->mode().usesSeed(win.variant) ? std::optional(win.seed) : std::nullopt};
}

} // namespace tercet
