#include "app/pages/datetext.h"

#include <QLocale>

namespace tercet {

QString DateText::written(QDate day, const QString& format)
{
    //: The locale that has this language's names of months and days.
    return QLocale(tr("en_US")).toString(day, format);
}

QString DateText::full(QDate day)
{
    return written(day, tr("d MMMM yyyy"));
}

QString DateText::withWeekday(QDate day)
{
    return written(day, tr("dddd, d MMMM"));
}

QString DateText::month(QDate day)
{
    return written(day, tr("MMMM yyyy"));
}

QString DateText::weekday(QDate day)
{
    return written(day, "ddd");
}

QString DateText::duration(std::chrono::milliseconds time)
{
    const std::chrono::hh_mm_ss parts(time);
    if (parts.hours().count() > 0)
        return tr("%1 h %2 min").arg(parts.hours().count()).arg(parts.minutes().count());
    if (parts.minutes().count() > 0)
        return tr("%1 min").arg(parts.minutes().count());
    return tr("%1 s").arg(parts.seconds().count());
}

} // namespace tercet
