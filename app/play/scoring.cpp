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
    const HelpSet help = attempt.history().branch().help;
    profile.queueScores({{.record = record,
                          .title = title.title.isEmpty() ? title.shown() : title.title,
                          .packTitle = title.pack,
                          .name = translated(attempt.history().variant().traits().plainWinName),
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
    return awardFor(level, best ? std::optional(best->by(level.ranking())) : std::nullopt);
}

QString countersText(const Counters& counters, const Measure& measure)
{
    const QString moves = QCoreApplication::translate("Scoring", "%n move(s)", nullptr, counters.moves);
    const auto count =
        static_cast<int>(std::clamp<Score>(counters.measured, 0, std::numeric_limits<int>::max()));
    return translated(measure.result, count)
        .replace("%1", moves)
        .replace("%2", numberText(counters.measured));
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
