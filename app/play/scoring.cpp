#include "app/play/scoring.h"

#include "app/files/qttext.h"
#include "app/play/attempt.h"
#include "app/storage/dailies.h"
#include "app/storage/profile.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>
#include <QDate>

namespace tercet {

QString LevelTitle::shown() const
{
    const QString own = oneLine(title.toStdString());
    if (number == 0)
        return own.isEmpty() ? QCoreApplication::translate("Scoring", "Untitled level") : own;
    return own.isEmpty() || own == QString::number(number)
               ? QCoreApplication::translate("Scoring", "Level %1").arg(number)
               : own;
}

void scoreFinishedGame(const Attempt& attempt, const LevelTitle& title, Profile& profile)
{
    const Record record = asScored(attempt.history().record());
    const HelpSet help = attempt.history().line().help;
    const bool reverse = attempt.history().variant() == Variant::Reverse;
    profile.queueScores(
        {{.record = record,
          .title = title.title.isEmpty() ? title.shown() : title.title,
          .packTitle = title.pack,
          .name = reverse ? QCoreApplication::translate("Scoring", "Solved in reverse") : QString(),
          .clock = attempt.clock(),
          .help = help}});
    if (attempt.game().status() == Status::Won) {
        profile.storeReplay(title.shown(), record, help);
        recordDailyWin(profile.playerData(), attempt.level(), QDate::currentDate());
    }
}

Award awardFor(const Level& level, const std::optional<Counters>& win)
{
    const std::optional<int> stars = level.stars(win.value_or(Counters{}));
    return {win.has_value(), win || !stars ? stars : 0};
}

Award awardFor(const Level& level, const std::optional<Best>& best)
{
    return awardFor(level, best ? std::optional(best->of(level)) : std::nullopt);
}

QString countersText(const Counters& counters)
{
    const QString moves = QCoreApplication::translate("Scoring", "%n move(s)", nullptr, counters.moves);
    if (counters.pushes)
        return QCoreApplication::translate("Scoring", "%1, %n push(es)", nullptr, *counters.pushes)
            .arg(moves);
    return QCoreApplication::translate("Scoring", "%1 points in %2")
        .arg(numberText(counters.score.value_or(0)), moves);
}

QString helpText(HelpSet help)
{
    const std::array<std::pair<Help, QString>, 4> names{
        {{Help::Undo, QCoreApplication::translate("Scoring", "undo")},
         {Help::Hint, QCoreApplication::translate("Scoring", "hint")},
         {Help::Booster, QCoreApplication::translate("Scoring", "booster")},
         {Help::Replay, QCoreApplication::translate("Scoring", "replay")}}};
    QStringList used;
    for (const auto& [kind, name] : names) {
        if (help.has(kind))
            used.append(name);
    }
    return used.join(", ");
}

} // namespace tercet
