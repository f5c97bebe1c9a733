// make-campaign MODE [CHAPTER...]: writes levels/MODE.tercet anew, or only those chapters of it.

#include "core/base/parallel.h"
#include "core/catalog/modes.h"
#include "core/catalog/packjson.h"
#include "levels/builder/campaignplan.h"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <map>

using namespace tercet;
using namespace tercet::campaign;

namespace {

Pack readPack(const std::string& path)
{
    std::ifstream file(path);
    return readPackJson(std::string(std::istreambuf_iterator<char>(file), {})).value();
}

/// Playouts for a rating. More order a chapter more surely, and take longer.
constexpr int ratingGames = 200;
/// A rejected seed is replaced by the one so much higher, which no other level has.
constexpr int seedStep = 1000;

struct CampaignLevel {
    Draft draft;
    /// 0 for a lesson.
    int seed = 0;
    int difficulty = 0;
};

/// A chapter opens with its lessons, and generated levels fill it up.
std::vector<CampaignLevel> makeChapter(const CampaignPlan& plan, const Pack& lessons, int chapter)
{
    std::vector<CampaignLevel> levels;
    for (const Draft& lesson : lessons.levels) {
        if (lesson.chapter == plan.chapters[chapter])
            levels.push_back({lesson});
    }
    const auto lessonCount = static_cast<int>(levels.size());
    levels.resize(chapterLength);
    forEachInParallel(chapterLength, availableThreads(), [&](int place) {
        CampaignLevel& level = levels[place];
        if (place < lessonCount) {
            plan.completeLesson(level.draft, chapter, place);
        } else {
            level.seed = (chapter * chapterLength) + place + 1;
            while (std::ranges::count(plan.rejectedSeeds, level.seed) > 0)
                level.seed += seedStep;
            level.draft = plan.generate(chapter, place, Seed{static_cast<std::uint32_t>(level.seed)});
        }
        level.difficulty = solversFor(*lessons.mode)
                               .rater->rate(lessons.mode->check(level.draft, 1).value(), ratingGames, {})
                               .difficulty;
    });
    if (plan.sortsByRating && lessonCount < 5) {
        // From easy to hard, but the second easiest comes seventh, as a breather.
        std::ranges::stable_sort(levels.begin() + lessonCount, levels.end(), {}, &CampaignLevel::difficulty);
        std::rotate(levels.begin() + lessonCount + 1, levels.begin() + lessonCount + 2, levels.begin() + 7);
    }
    for (int place = lessonCount; place < chapterLength; ++place) {
        levels[place].draft.chapter = plan.chapters[chapter];
        levels[place].draft.about.title = plan.chapters[chapter] + ' ' + std::to_string(place + 1);
    }
    return levels;
}

} // namespace

int main(int argc, char** argv)
{
    const std::map<std::string, CampaignPlan> plans{
        {"match3", match3Plan()}, {"sokoban", sokobanPlan()}, {"collapse", collapsePlan()}};
    if (argc < 2 || !plans.contains(argv[1])) {
        std::fputs("usage: make-campaign match3|sokoban|collapse [CHAPTER...]\n", stderr);
        return 2;
    }
    const std::string name = argv[1];
    const CampaignPlan& plan = plans.at(name);
    const std::string path = TERCET_ROOT "/levels/" + name + ".tercet";
    // The lessons are packs too, under another ending, as every .tercet file under levels/ is a bundled one.
    const Pack lessons = readPack(TERCET_ROOT "/levels/builder/lessons/" + name + ".json");
    Pack pack{lessons.mode, 1, lessons.about, readPack(path).levels};
    pack.levels.resize(plan.chapters.size() * chapterLength);
    for (int chapter = 0; chapter < std::ssize(plan.chapters); ++chapter) {
        if (argc > 2 && std::count(argv + 2, argv + argc, std::to_string(chapter + 1)) == 0)
            continue;
        int index = chapter * chapterLength;
        for (const CampaignLevel& level : makeChapter(plan, lessons, chapter)) {
            pack.levels[index++] = level.draft;
            std::printf("level %d\tseed %d\tdifficulty %d\n", index, level.seed, level.difficulty);
        }
        std::fflush(stdout);
    }
    return (std::ofstream(path) << writePackJson(pack)).flush() ? 0 : 1;
}
