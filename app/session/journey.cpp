#include "app/session/journey.h"

#include "app/files/qttext.h"
#include "app/session/formerlevels.h"
#include "app/storage/profile.h"

namespace tercet {
namespace {

/// The id of the level that was played last.
Setting<QString> lastStopSetting(const OpenPack& journey)
{
    return {"stops/" + journey.info().id};
}

/// The index of the level that was played last in the former journey, or -1. It is no longer written.
Setting<int> formerStopSetting(const OpenPack& journey)
{
    return {"journey/" + journey.info().id, -1};
}

/// The index at which the player stood in the former journey; past its end if they had finished it.
int formerStopOn(Profile& profile, const OpenPack& journey, std::optional<int> playedLast)
{
    const FormerLevels former = formerLevelsOf(journey);
    const auto wasSolved = [&former, &progress = profile.progress()](int index) {
        return progress.formerly(former.idAt(index)).isSolved ||
               (index < std::ssize(former.firstIds) &&
                progress.formerly({std::string(former.firstIds[index])}).isSolved);
    };
    int stop = profile.playerData().get(formerStopSetting(journey));
    if (stop < 0)
        stop = playedLast.value_or(-1);
    if (stop < 0 || stop >= former.size()) {
        stop = former.size();
        while (stop > 0 && !wasSolved(stop - 1))
            --stop;
    }
    while (stop < former.size() && wasSolved(stop))
        ++stop;
    return std::min(stop, journey.size() - 1);
}

/// 0 if none is solved. A win from the former journey says nothing of the place that its level has now.
int furthestSolved(const OpenPack& pack, const Progress& progress)
{
    for (int index = pack.size() - 1; index > 0 && progress.hasWins(); --index) {
        if (progress.of(pack.idAt(index)).isSolved && !progress.formerly(pack.idAt(index)).isSolved)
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

OpenPackPtr moreLevelsOf(Profile& profile, const Mode& mode)
{
    for (const OpenPackPtr& pack : profile.library().bundled()) {
        if (pack->info().mode == &mode && !isJourney(*pack))
            return pack;
    }
    return nullptr;
}

bool isJourney(const OpenPack& pack)
{
    return pack.info().isJourney();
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

int bundledStarsOf(Profile& profile, const Mode& mode)
{
    const OpenPackPtr journey = journeyOf(profile, mode);
    if (!journey)
        return 0;
    // The further levels are all former ones. The home page need not wait for them to be checked if none is
    // solved.
    const auto hasSolvedMovedLevel = [&](std::span<const std::string_view> ids) {
        return std::ranges::any_of(ids, [&](std::string_view text) {
            const LevelId id{std::string(text)};
            return profile.progress().of(id).isSolved && !journey->indexOf(id);
        });
    };
    const FormerLevels former = formerLevelsOf(*journey);
    const OpenPackPtr more = hasSolvedMovedLevel(former.ids) || hasSolvedMovedLevel(former.firstIds)
                                 ? moreLevelsOf(profile, mode)
                                 : nullptr;
    return progressOn(journey, profile.progress()).stars +
           (more ? progressOn(more, profile.progress()).stars : 0);
}

std::optional<PackLevel> firstUnsolved(Profile& profile, const PackLevel& from)
{
    const int size = from.pack ? from.pack->size() : 0;
    for (int step = 0; step < size; ++step) {
        const PackLevel level{from.pack, (std::clamp(from.index, 0, size) + step) % size};
        if (const LevelId& id = from.pack->idAt(level.index);
            !id.text.empty() && !profile.progress().of(id).isSolved)
            return level;
    }
    return std::nullopt;
}

int nextStopOn(Profile& profile, const OpenPackPtr& journey, std::optional<int> formerIndex)
{
    const LevelId id{profile.playerData().get(lastStopSetting(*journey)).toStdString()};
    const std::optional<int> last = id.text.empty() ? std::nullopt : journey->indexOf(id);
    PackLevel from{journey, last ? *last : furthestSolved(*journey, profile.progress())};
    // A level of the former journey may stand far earlier now, and its win does not lead back there.
    if (!last || (formerLevelsOf(*journey).contains(id) && profile.progress().of(id).isSolved))
        from.index = std::max(from.index, formerStopOn(profile, *journey, last ? std::nullopt : formerIndex));
    return firstUnsolved(profile, from).value_or(from).index;
}

void rememberStop(Settings& playerData, const PackLevel& level)
{
    playerData.set(lastStopSetting(*level.pack), toQt(level.pack->idAt(level.index).text));
}

} // namespace tercet
