#pragma once

#include "core/base/symmetry.h"

namespace tercet {

class Settings;
struct LevelId;

/// How the player last had a level turned and mirrored. It maps the level's cells and directions to those on
/// the screen.
[[nodiscard]] Symmetry rememberedView(const Settings& playerData, const LevelId& level);
void rememberView(Settings& playerData, const LevelId& level, Symmetry view);

} // namespace tercet
