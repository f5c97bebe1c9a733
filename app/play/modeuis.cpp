#include "app/play/modeuis.h"

#include <algorithm>

namespace tercet {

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
