#include "app/pages/modeuis.h"

#include "app/modes/collapse/collapseui.h"
#include "app/modes/match3/match3ui.h"
#include "app/modes/sokoban/sokobanui.h"

#include <algorithm>

namespace tercet {

ModeUis::ModeUis()
{
    for (const auto make : {match3::makeUi, sokoban::makeUi, collapse::makeUi})
        m_uis.push_back(make());
}

const ModeUi& ModeUis::of(const Mode& mode) const
{
    return **std::ranges::find_if(m_uis, [&](const auto& ui) { return &ui->rules() == &mode; });
}

QString ModeUis::nameOf(const QString& mode) const
{
    const auto found =
        std::ranges::find_if(m_uis, [&](const auto& ui) { return ui->rules().name() == mode.toStdString(); });
    return found == m_uis.end() ? mode : (*found)->name();
}

Picture ModeUis::pictureOf(const Level& level, const Game& game) const
{
    return of(level.mode()).picture(game);
}

Picture ModeUis::pictureOf(const Level& level) const
{
    return pictureOf(level, *level.start(level.fixedSeed().value_or(defaultSeed), Variant::plain));
}

} // namespace tercet
