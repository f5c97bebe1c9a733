#include "app/session/nextgame.h"

#include "app/files/qttext.h"
#include "app/session/journey.h"
#include "app/storage/profile.h"
#include "core/catalog/modes.h"

namespace tercet {
namespace {

const Setting<QString> lastLevel{"last/level"};
const Setting<QString> lastVariant{"last/variant"};
const Setting<QString> lastPack{"last/pack"};
const Setting<int> lastIndex{"last/index"};
/// The last level that was played in a pack. Unlike the two above, a side game leaves these as they are.
const Setting<QString> resumePack{"resume/pack"};
const Setting<int> resumeIndex{"resume/index"};

/// The first unsolved level from `from` on, then in the journeys, of which that of the same mode comes first,
/// and then in the other bundled packs. When everything is solved it is the level after `from`, or the first
/// of all.
std::optional<PackLevel> nextToSolve(Profile& profile, const PackLevel& from)
{
    // In a journey the keeper leads. An index that is stored may be one of the former journey.
    const auto firstUnsolvedIn = [&](const OpenPackPtr& pack, std::optional<int> index) {
        return firstUnsolved(
            profile, {pack, pack && isJourney(*pack) ? nextStopOn(profile, pack, index) : index.value_or(0)});
    };
    if (std::optional<PackLevel> found = firstUnsolvedIn(from.pack, from.index))
        return found;
    std::vector<OpenPackPtr> packs = profile.library().bundled();
    const Mode* const mode = from.pack ? from.pack->info().mode : allModes().front();
    std::ranges::stable_partition(packs,
                                  [mode](const OpenPackPtr& pack) { return pack->info().mode == mode; });
    std::ranges::stable_partition(packs, [](const OpenPackPtr& pack) { return isJourney(*pack); });
    for (const OpenPackPtr& pack : packs) {
        if (std::optional<PackLevel> found = firstUnsolvedIn(pack, std::nullopt))
            return found;
    }
    const std::optional<PackLevel> after = nextPlayable(from, 1);
    return after || packs.empty() ? after : nextPlayable({packs.front(), -1}, 1);
}

} // namespace

std::optional<NextGame> findNextGame(Profile& profile)
{
    const Settings& settings = profile.playerData();
    const LevelId id{settings.get(lastLevel).toStdString()};
    const Variant variant = anyVariantNamed(settings.get(lastVariant).toStdString());
    const std::optional<SavedAttempt> saved =
        id.text.empty() ? std::nullopt : profile.saves().load(id, variant);
    const OpenPackPtr pack = profile.library().open(settings.get(lastPack));
    const int storedIndex = settings.get(lastIndex);
    PackLevel last;
    if (const auto index = pack && !id.text.empty() ? pack->indexOf(id, storedIndex) : std::nullopt)
        last = {pack, *index};
    else if (pack && pack->info().bundled)
        last = findBundled(profile.library(), *pack->info().mode, id);
    if (saved && !last.pack)
        return NextGame{{}, saved->history.level(), variant};
    if (saved && saved->history.branch().length() > 0)
        return NextGame{last, last.pack->level(last.index).value(), variant};

    if (pack && isJourney(*pack))
        last = {pack, storedIndex};
    else if (!last.pack)
        last = {profile.library().open(settings.get(resumePack)), settings.get(resumeIndex)};
    const std::optional<PackLevel> next = nextToSolve(profile, last);
    if (!next)
        return std::nullopt;
    return NextGame{*next, next->pack->level(next->index).value(), Variant::plain, id.text.empty()};
}

void rememberLastGame(Settings& playerData, const History& history, const PackLevel& packLevel)
{
    const QString pack = packLevel.pack ? packLevel.pack->info().id : QString();
    playerData.set(lastLevel, toQt(history.level()->id().text));
    playerData.set(lastVariant, toQt(nameOf(history.variant())));
    playerData.set(lastPack, pack);
    playerData.set(lastIndex, packLevel.index);
    if (packLevel.pack) {
        playerData.set(resumePack, pack);
        playerData.set(resumeIndex, packLevel.index);
        if (isJourney(*packLevel.pack))
            rememberStop(playerData, packLevel);
    }
}

} // namespace tercet
