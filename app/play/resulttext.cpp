#include "app/play/resulttext.h"

#include "app/files/qttext.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>

namespace tercet {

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

QString variantName(Variant variant)
{
    return translated(variant.traits().title);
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
