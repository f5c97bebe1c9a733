#include "app/storage/dailies.h"

#include "app/files/qttext.h"
#include "app/storage/profile.h"
#include "core/catalog/modes.h"

namespace tercet {
namespace {

QString dailyGroupOf(const Mode& mode)
{
    return "daily/" + toQt(mode.name());
}

/// The DailyDay of a level at its first start, as text.
Setting<QString> startOf(const Level& level)
{
    return {"dailyStarts/" + toQt(level.id().text)};
}

/// Above 0 for a day that was won under AwardRules::AnyWin.
Setting<int> wonOn(const Mode& mode, QDate day)
{
    return {dailyGroupOf(mode) + '/' + day.toString(Qt::ISODate)};
}

DailyDay startedAs(const Settings& playerData, const Level& level)
{
    if (const QString start = playerData.get(startOf(level)); !start.isEmpty())
        return DailyDay::fromText(start);
    // Earlier releases kept only the daily that was started last, as "DAY LEVEL-ID".
    const QString last = playerData.get(Setting<QString>{dailyGroupOf(level.mode()) + "/last"});
    return last.section(' ', 1) == toQt(level.id().text) ? DailyDay::fromText(last.section(' ', 0, 0))
                                                         : DailyDay();
}

int daysInARow(QDate today, const std::function<bool(QDate)>& isWon)
{
    const QDate last = isWon(today) ? today : today.addDays(-1);
    int days = 0;
    while (isWon(last.addDays(-days)))
        ++days;
    return days;
}

} // namespace

void recordDailyStart(Settings& playerData, const Level& level, QDate day, QDate today)
{
    if (startedAs(playerData, level).day != day)
        playerData.set(startOf(level), DailyDay{.day = day, .isLate = day < today}.text());
}

DailyDay dayOfDaily(const Settings& playerData, const Level& level, QDate today)
{
    const DailyDay start = startedAs(playerData, level);
    return {.day = start.day, .isLate = start.isLate || start.day.daysTo(today) > 1};
}

bool hasWonDaily(Profile& profile, const Mode& mode, QDate day)
{
    return profile.progress().hasWonDaily(mode, {day}) || profile.playerData().get(wonOn(mode, day)) > 0;
}

std::set<QDate> dailiesWonUnderOldRules(const Settings& playerData, const Mode& mode)
{
    std::set<QDate> days;
    for (const QString& key : playerData.keysIn(dailyGroupOf(mode))) {
        if (const QDate day = QDate::fromString(key, Qt::ISODate); playerData.get(wonOn(mode, day)) > 0)
            days.insert(day);
    }
    return days;
}

int streakOf(Profile& profile, const Mode& mode, QDate today)
{
    return daysInARow(today, [&](QDate day) { return hasWonDaily(profile, mode, day); });
}

int streakOf(Profile& profile, QDate today)
{
    return daysInARow(today, [&profile, modes = allModes()](QDate day) {
        return std::ranges::any_of(modes, [&](const Mode* mode) { return hasWonDaily(profile, *mode, day); });
    });
}

} // namespace tercet
