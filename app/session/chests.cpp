#include "app/session/chests.h"

#include "app/session/formerlevels.h"
#include "app/storage/profile.h"

namespace tercet {
namespace {

/// What the level had earned in the former journeys.
int formerStarsOf(Profile& profile, const Mode& mode, const LevelId& id)
{
    const LevelProgress& progress = profile.progress().formerly(id);
    const PackLevel place = progress.isSolved ? findBundled(profile.library(), mode, id) : PackLevel{};
    return place.pack ? progress.stars(*place.pack->level(place.index).value()).value_or(0) : 0;
}

bool isFormerChestOpen(Profile& profile, const OpenPack& journey, int chapter)
{
    const FormerLevels former = formerLevelsOf(journey);
    if (chapter >= former.chapterCount())
        return false;
    ChapterProgress sum{.maxStars = 3 * FormerLevels::chapterSize};
    for (int place = 0; place < FormerLevels::chapterSize; ++place)
        sum.stars += formerStarsOf(profile, *journey.info().mode,
                                   former.idAt((chapter * FormerLevels::chapterSize) + place));
    return sum.isChestOpen();
}

/// The stars of the chapter's levels that have helped to open a former chest.
int spentStarsIn(Profile& profile, const Chapter& chapter)
{
    const OpenPack& journey = *chapter.pack;
    const FormerLevels former = formerLevelsOf(journey);
    int stars = 0;
    for (int index = chapter.first; index <= chapter.finale(); ++index) {
        const LevelId& id = journey.idAt(index);
        const auto place = static_cast<int>(std::ranges::find(former.ids, id.text) - former.ids.begin());
        if (place < former.size() && isFormerChestOpen(profile, journey, place / FormerLevels::chapterSize))
            stars += formerStarsOf(profile, *journey.info().mode, id);
    }
    return stars;
}

} // namespace

bool wasChestOpened(Profile& profile, const Chapter& chapter)
{
    return isFormerChestOpen(profile, *chapter.pack, chapter.index);
}

Chest chestOf(Profile& profile, const Chapter& chapter)
{
    if (wasChestOpened(profile, chapter))
        return Chest::Open;
    const ChapterProgress progress = progressIn(chapter, profile.progress());
    if (!progress.isChestOpen())
        return Chest::Closed;
    return spentStarsIn(profile, chapter) < progress.chestStars() ? Chest::Open : Chest::OpenWithoutBoosters;
}

int paidChests(Profile& profile)
{
    int count = 0;
    for (const OpenPackPtr& pack : profile.library().bundled()) {
        for (const Chapter& chapter : isJourney(*pack) ? chaptersOf(pack) : std::vector<Chapter>{})
            count += chestOf(profile, chapter) == Chest::Open ? 1 : 0;
    }
    return count;
}

} // namespace tercet
