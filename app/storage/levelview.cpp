#include "app/storage/levelview.h"

#include "app/files/qttext.h"
#include "app/storage/settings.h"
#include "core/game/level.h"

namespace tercet {
namespace {

/// A view is stored as its quarter turns, and this much more if it is mirrored.
constexpr int mirroredView = 4;

Setting<int> viewSetting(const LevelId& level)
{
    return {"view/" + toQt(level.text)};
}

} // namespace

Symmetry rememberedView(const Settings& playerData, const LevelId& level)
{
    const int stored = std::clamp(playerData.get(viewSetting(level)), 0, (2 * mirroredView) - 1);
    return {stored % mirroredView, stored >= mirroredView};
}

void rememberView(Settings& playerData, const LevelId& level, Symmetry view)
{
    playerData.set(viewSetting(level), view.quarterTurns + (view.mirrored ? mirroredView : 0));
}

} // namespace tercet
