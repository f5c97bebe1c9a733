#include "core/sokoban/generator/generator.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/solver/solver.h"
#include "levels/builder/campaignplan.h"

#include <stdexcept>

namespace tercet::campaign {
namespace {

struct SokobanChapter {
    const char* name;
    sokoban::LevelSpec spec;
};

constexpr std::array<SokobanChapter, 12> sokobanChapters{{{"Induction", {{{5, 4}, 2}, 5, 10'000, 5}},
                                                          {"Broom Closet", {{{5, 5}, 2}, 6, 15'000, 6}},
                                                          {"Pantry", {{{5, 5}, 2}, 10, 40'000, 10}},
                                                          {"Post Room", {{{6, 5}, 3}, 10, 60'000, 12}},
                                                          {"Boathouse", {{{6, 5}, 3}, 13, 150'000, 16}},
                                                          {"Attic", {{{6, 6}, 3}, 17, 300'000, 20}},
                                                          {"Wine Cellar", {{{6, 5}, 4}, 17, 400'000, 22}},
                                                          {"Freight Yard", {{{7, 6}, 4}, 21, 700'000, 28}},
                                                          {"Cold Store", {{{7, 6}, 4}, 27, 1'200'000, 36}},
                                                          {"Dockside", {{{7, 6}, 5}, 29, 2'000'000, 42}},
                                                          {"Night Shift", {{{7, 6}, 5}, 38, 3'500'000, 50}},
                                                          {"The Vault", {{{7, 6}, 6}, 200, 6'000'000, 60}}}};

void completeSokobanLesson(Draft& lesson, int /*chapter*/, int /*place*/)
{
    const LevelPtr level = sokoban::mode().check(lesson, 1).value();
    const Budget budget{.work = 1'000'000};
    const Answer answer = sokoban::solver().solve(level, defaultSeed, budget);
    if (answer.verdict != Answer::Verdict::Solved)
        throw std::runtime_error(lesson.about.title + " cannot be solved");
    const Replayed best =
        replay({level, Variant::plain, defaultSeed,
                sokoban::optimiser().optimise(level, answer.moves, Metric::Measure, budget).moves});
    assign(lesson.fields, "par", best.game->counters().measured);
    lesson.games = {proofOf(best.record)};
}

Draft generateSokobanLevel(int chapter, int place, Seed seed)
{
    sokoban::LevelSpec spec = sokobanChapters[chapter].spec;
    spec.room.size = {spec.room.size.width + (place % 3), spec.room.size.height + (place % 2)};
    spec.room.mirrored = place % 4 == 2;
    spec.maxLines += place / 3;
    return generateLevel(spec, seed, {}).value();
}

} // namespace

CampaignPlan sokobanPlan()
{
    CampaignPlan plan{.completeLesson = completeSokobanLesson,
                      .generate = generateSokobanLevel,
                      .sortsByRating = true,
                      .rejectedSeeds = {16, 21, 53}};
    for (const SokobanChapter& chapter : sokobanChapters)
        plan.chapters.emplace_back(chapter.name);
    return plan;
}

} // namespace tercet::campaign
