#include "app/session/packlevel.h"

#include "app/files/qttext.h"
#include "app/session/titles.h"
#include "app/storage/library.h"

#include <QCoreApplication>

namespace tercet {

std::optional<PackLevel> nextPlayable(const PackLevel& from, int direction)
{
    for (int index = from.index + direction; from.pack && index >= 0 && index < from.pack->size();
         index += direction) {
        if (!from.pack->idAt(index).text.empty())
            return PackLevel{from.pack, index};
    }
    return std::nullopt;
}

PackLevel findBundled(Library& library, const Mode& mode, const LevelId& id)
{
    for (const OpenPackPtr& pack : library.bundled()) {
        if (const std::optional<int> index = pack->info().mode == &mode ? pack->indexOf(id) : std::nullopt)
            return {pack, *index};
    }
    return {};
}

QString LevelTitle::shown() const
{
    const QString own = oneLine(title.toStdString());
    if (number == 0)
        return own.isEmpty() ? QCoreApplication::translate("LevelTitle", "Untitled level") : own;
    return own.isEmpty() || own == QString::number(number)
               ? QCoreApplication::translate("LevelTitle", "Level %1").arg(number)
               : own;
}

LevelTitle titleOf(const PackLevel& packLevel)
{
    const auto& [pack, index] = packLevel;
    return {pack->info().title, index + 1, toQt(pack->pack().levels[index].about.title)};
}

LevelTitle titleOf(const PackLevel& packLevel, const Level& level)
{
    return packLevel.pack ? titleOf(packLevel)
                          : LevelTitle{.title = presentTitle(toQt(level.draft().about.title))};
}

} // namespace tercet
