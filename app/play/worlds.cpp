#include "app/play/worlds.h"

#include "app/play/modeui.h"

#include <numeric>

namespace tercet {

namespace {

const World& worldNumber(const ModeUi& mode, int number)
{
    const QStringList ids = mode.worlds();
    return worldNamed(ids[number % ids.size()]);
}

} // namespace

const World& worldOf(const ModeUi& mode, const Chapter& chapter)
{
    return worldNumber(mode, chapter.index);
}

const World& worldOf(const ModeUi& mode, const PackLevel& packLevel, const Level& level)
{
    constexpr int levelsPerWorld = 10;
    if (const std::optional<Chapter> chapter = chapterOf(packLevel))
        return worldNumber(mode, chapter->name.isEmpty() ? packLevel.index / levelsPerWorld : chapter->index);
    const std::string id = level.id().text;
    return worldNumber(mode, std::accumulate(id.begin(), id.end(), 0));
}

} // namespace tercet
