#include "app/session/journey.h"

#include "app/files/qttext.h"
#include "app/storage/profile.h"
#include "core/game/mode.h"

#include <array>

namespace tercet {
namespace {

/// The first levels of `pack` stand where a release had the levels that are now `formerPack`, in their order.
struct Replacement {
    const char* pack;
    const char* formerPack;
};

constexpr std::array replacements{Replacement{"bundled-match3", "bundled-more-gems"}};

bool hasSolvedFormerLevel(Profile& profile, const PackLevel& level)
{
    return std::ranges::any_of(replacements, [&](const Replacement& replacement) {
        const OpenPackPtr former = level.pack->info().id == replacement.pack
                                       ? profile.library().open(replacement.formerPack)
                                       : nullptr;
        return former && level.index < former->size() &&
               profile.progress().of(former->idAt(level.index)).isSolved;
    });
}

/// The index of the level that was played last, or -1.
Setting<int> lastStopSetting(const OpenPack& journey)
{
    return {"journey/" + journey.info().id, -1};
}

/// 0 if none is solved.
int furthestSolved(const OpenPack& pack, const Progress& progress)
{
    for (int index = pack.size() - 1; index > 0 && progress.hasWins(); --index) {
        if (progress.of(pack.idAt(index)).isSolved)
            return index;
    }
    return 0;
}

} // namespace

OpenPackPtr journeyOf(Profile& profile, const Mode& mode)
{
    for (const OpenPackPtr& pack : profile.library().bundled()) {
        if (pack->info().mode == &mode && isJourney(*pack))
            return pack;
    }
    return nullptr;
}

bool isJourney(const OpenPack& pack)
{
    return pack.info().bundled && pack.info().id == "bundled-" + toQt(pack.info().mode->name());
}

std::vector<Chapter> chaptersOf(const OpenPackPtr& pack)
{
    std::vector<Chapter> chapters;
    const std::vector<Draft>& levels = pack->pack().levels;
    for (int index = 0; index < pack->size(); ++index) {
        if (index == 0 || levels[index].chapter != levels[index - 1].chapter)
            chapters.push_back(
                {pack, static_cast<int>(chapters.size()), index, 0, toQt(levels[index].chapter)});
        ++chapters.back().size;
    }
    return chapters;
}

std::optional<Chapter> chapterOf(const PackLevel& level)
{
    if (!level.pack)
        return std::nullopt;
    for (const Chapter& chapter : chaptersOf(level.pack)) {
        if (level.index <= chapter.finale())
            return chapter;
    }
    return std::nullopt;
}

ChapterProgress progressIn(const Chapter& chapter, const Progress& progress)
{
    ChapterProgress sum{.maxStars = 3 * chapter.size};
    for (int index = chapter.first; index <= chapter.finale() && progress.hasWins(); ++index) {
        const LevelProgress& own = progress.of(chapter.pack->idAt(index));
        if (!own.isSolved)
            continue;
        ++sum.solved;
        if (const Result<LevelPtr> level = chapter.pack->level(index))
            sum.stars += own.stars(**level).value_or(0);
    }
    return sum;
}

ChapterProgress progressOn(const OpenPackPtr& journey, const Progress& progress)
{
    return progressIn({.pack = journey, .size = journey->size()}, progress);
}

std::vector<Chapter> openChests(Profile& profile)
{
    std::vector<Chapter> open;
    for (const OpenPackPtr& pack : profile.library().bundled()) {
        if (!isJourney(*pack))
            continue;
        for (const Chapter& chapter : chaptersOf(pack)) {
            if (progressIn(chapter, profile.progress()).isChestOpen())
                open.push_back(chapter);
        }
    }
    return open;
}

std::optional<PackLevel> firstUnsolved(Profile& profile, const PackLevel& from)
{
    const int size = from.pack ? from.pack->size() : 0;
    for (int step = 0; step < size; ++step) {
        const PackLevel level{from.pack, (std::clamp(from.index, 0, size) + step) % size};
        if (const LevelId& id = from.pack->idAt(level.index);
            !id.text.empty() && !profile.progress().of(id).isSolved && !hasSolvedFormerLevel(profile, level))
            return level;
    }
    return std::nullopt;
}

int nextStopOn(Profile& profile, const OpenPackPtr& journey)
{
    const int last = profile.playerData().get(lastStopSetting(*journey));
    const PackLevel from{
        journey, last >= 0 && last < journey->size() ? last : furthestSolved(*journey, profile.progress())};
    return firstUnsolved(profile, from).value_or(from).index;
}

void rememberStop(Settings& playerData, const PackLevel& level)
{
    playerData.set(lastStopSetting(*level.pack), level.index);
}

} // namespace tercet
