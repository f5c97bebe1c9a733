#include "app/shell/builtinmodes.h"

#include "app/modes/collapse/collapseui.h"
#include "app/modes/match3/match3ui.h"
#include "app/modes/sokoban/sokobanui.h"

namespace tercet {

ModeUis builtInModes()
{
    ModeUis modes;
    for (const auto make : {match3::makeUi, sokoban::makeUi, collapse::makeUi})
        modes.add(make());
    return modes;
}

} // namespace tercet
