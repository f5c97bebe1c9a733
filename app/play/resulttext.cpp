#include "app/play/resulttext.h"

#include "app/files/qttext.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>

namespace tercet {

Award awardFor(const Level& level, const Counters& win, Credit credit)
{
    if (credit == Credit::Full)
        return {true, level.stars(win)};
    const bool isHinted = credit == Credit::Hinted;
    return awardFor(level, {.hasHintedWin = isHinted, .isSolved = isHinted});
}

Award awardFor(const Level& level, const LevelProgress& progress)
{
    return {progress.isSolved, progress.stars(level)};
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

QString variantName(Variant variant)
{
    return translated(variant.traits().title);
}

QString outcomeText(Status status, Variant variant)
{
    if (status == Status::Playing)
        return QCoreApplication::translate("Scoring", "Unfinished");
    if (variant.traits().listedEnding)
        return QCoreApplication::translate("Scoring", "Finished");
    return status == Status::Won ? QCoreApplication::translate("Scoring", "Won")
                                 : QCoreApplication::translate("Scoring", "Lost");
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
    return listText(used);
}

} // namespace tercet
