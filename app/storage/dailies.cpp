#include "app/storage/dailies.h"

#include "app/files/qttext.h"
#include "app/storage/settings.h"
#include "core/game/generator.h"
#include "core/game/mode.h"

namespace tercet {
namespace {

/// The daily that was started last, as "DAY LEVEL-ID".
Setting<QString> lastDaily(const Mode& mode)
{
    return {"daily/" + toQt(mode.name()) + "/last"};
}

/// The version of the generator that made that day's puzzle if it was won, and else 0.
Setting<int> wonOn(const Mode& mode, QDate day)
{
    return {"daily/" + toQt(mode.name()) + '/' + day.toString(Qt::ISODate)};
}

} // namespace

void recordDailyStart(Settings& playerData, const Level& level, QDate day)
{
    playerData.set(lastDaily(level.mode()), day.toString(Qt::ISODate) + ' ' + toQt(level.id().text));
}

void recordDailyWin(Settings& playerData, const Level& level, QDate today)
{
    const QString last = playerData.get(lastDaily(level.mode()));
    const QDate day = QDate::fromString(last.section(' ', 0, 0), Qt::ISODate);
    if (last.section(' ', 1) == toQt(level.id().text) && day.daysTo(today) <= 1)
        playerData.set(wonOn(level.mode(), day), generatorVersion);
}

bool hasWonDaily(const Settings& playerData, const Mode& mode, QDate day)
{
    return playerData.get(wonOn(mode, day)) > 0;
}

int streakOf(const Settings& playerData, const Mode& mode, QDate today)
{
    const QDate last = hasWonDaily(playerData, mode, today) ? today : today.addDays(-1);
    int days = 0;
    while (hasWonDaily(playerData, mode, last.addDays(-days)))
        ++days;
    return days;
}

} // namespace tercet
