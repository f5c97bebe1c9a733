#include "app/session/review/hintrule.h"

#include "app/files/qttext.h"
#include "app/storage/settings.h"

namespace tercet {
namespace {

Setting<bool> hintRuleOf(const LevelId& level)
{
    return {"hints/" + toQt(level.text), true};
}

} // namespace

bool allowsHints(const Settings& playerData, const LevelId& level)
{
    return playerData.get(hintRuleOf(level));
}

void setAllowsHints(Settings& playerData, const LevelId& level, bool allows)
{
    if (allows != allowsHints(playerData, level))
        playerData.set(hintRuleOf(level), allows);
}

} // namespace tercet
