#include "app/session/journey.h"

#include "app/files/qttext.h"
#include "app/storage/profile.h"
#include "core/game/mode.h"

namespace tercet {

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

} // namespace tercet
