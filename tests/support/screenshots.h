#pragma once

#include "app/modes/sokoban/skin/skin.h"
#include "core/base/random.h"
#include "core/sokoban/screenshot/reading.h"

namespace tercet {
class Theme;
}

// Screenshots of Sokoban boards whose right reading is known.
namespace tercet::test {

/// What happens to a board on its way to the player.
struct Wear {
    /// It stands in a window with menus, a panel and a patterned background.
    bool isInWindow = false;
    /// The picture is scaled by a factor from 0.75 to 1.3, and a third of the time stretched by up to a
    /// quarter.
    bool isScaled = false;
    /// Each channel of each pixel is off by up to so many levels.
    int noise = 0;
    /// 0 for no JPEG.
    int jpegQuality = 0;
};

struct Screenshot {
    QImage image;
    /// Where the level's rectangle is.
    sokoban::screenshot::TileGrid grid;
    LevelPtr level;
};

/// In the theme's own look if `skin` is null.
[[nodiscard]] Screenshot screenshotOf(const LevelPtr& level, const Theme& theme, sokoban::Skin* skin,
                                      int tileSide, Wear wear, Random& random);

/// Whether it is the same level: all that the keeper is not walled off from is right.
[[nodiscard]] bool isReadRight(const Screenshot& shot, const sokoban::screenshot::Reading& reading);
/// The groups and then the single squares that the player must change. Empty if the grid is wrong.
[[nodiscard]] std::optional<int> correctionsOf(const Screenshot& shot,
                                               const sokoban::screenshot::Reading& reading);

} // namespace tercet::test
