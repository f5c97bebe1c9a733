#include "app/storage/savedattempt.h"

#include "app/files/qttext.h"
#include "core/catalog/way.h"
#include "core/game/mode.h"

#include <QStringList>

namespace tercet {
namespace {

// How much of the history beside the current branch is saved. More lets the player return to older games
// after a restart of the program, and slows the save that follows every move.
constexpr int maxOtherBranches = 100;
constexpr int maxOtherMoves = 50'000;

/// The INI group of a branch or a bookmark, such as "line3/".
QString groupOf(const char* kind, std::size_t index)
{
    return QString(kind) + QString::number(index + 1) + '/';
}

/// The undo steps of several moves, as "FIRST-LAST ...", counted from 1.
QString tripsText(const std::vector<bool>& joined)
{
    QStringList trips;
    for (std::size_t i = 1; i < joined.size(); ++i) {
        const std::size_t first = i;
        while (i < joined.size() && joined[i])
            ++i;
        if (i > first)
            trips.append(QString::number(first) + '-' + QString::number(i));
    }
    return trips.join(' ');
}

std::vector<bool> joinedFrom(const QString& trips, int length)
{
    std::vector<bool> joined(length);
    for (const QString& trip : trips.split(' ', Qt::SkipEmptyParts)) {
        const int last = std::min(trip.section('-', 1).toInt(), length);
        for (int i = std::max(1, trip.section('-', 0, 0).toInt()); i < last; ++i)
            joined[i] = true;
    }
    return joined;
}

void encodeBranch(IniValues& values, const QString& group, const History& history, const Branch& branch)
{
    values[group + "seed"] = QString::number(static_cast<std::uint32_t>(branch.seed));
    values[group + "moves"] = toQt(history.level()->mode().writeMoves(branch.moves, history.variant()));
    values[group + "trips"] = tripsText(branch.joined);
    values[group + "exit"] = QString::number(branch.cursor);
    values[group + "help"] = toQt(branch.help.text());
    values[group + "milliseconds"] = QString::number(branch.clock.count());
}

Result<std::vector<Branch>> decodeBranches(const IniValues& values, const char* kind, const Record& record)
{
    std::vector<Branch> branches;
    for (QString group = groupOf(kind, 0); values.contains(group + "moves");
         group = groupOf(kind, branches.size())) {
        Result<MoveText> text =
            record.level->mode().readMoves(values[group + "moves"].toStdString(), record.variant);
        if (!text)
            return fail(text.error());
        const int length = static_cast<int>(text->moves.size());
        // Release 1 also wrote where a branch was entered, and did not keep the exit of the last one right.
        const int cursor =
            std::min(std::max(values[group + "entry"].toInt(), values[group + "exit"].toInt()), length);
        branches.push_back({Seed{values[group + "seed"].toUInt()}, std::move(text->moves),
                            joinedFrom(values[group + "trips"], length), cursor,
                            HelpSet::fromText(values[group + "help"].toStdString()),
                            std::chrono::milliseconds(values[group + "milliseconds"].toLongLong())});
    }
    return branches;
}

} // namespace

IniValues encodeAttempt(const History& history, const AttemptInfo& info)
{
    std::vector<const Branch*> branches;
    for (const Branch& branch : history.branches()) {
        if (!branch.isOnShow || &branch == &history.branch())
            branches.push_back(&branch);
    }
    const auto present = static_cast<int>(std::ranges::find(branches, &history.branch()) - branches.begin());
    int first = present;
    int last = first;
    int room = maxOtherMoves;
    const auto fits = [&](int index) {
        if (index < 0 || index >= std::ssize(branches) || last - first >= maxOtherBranches ||
            branches[index]->length() > room)
            return false;
        room -= branches[index]->length();
        return true;
    };
    while (fits(first - 1))
        --first;
    while (fits(last + 1))
        ++last;

    IniValues values{
        {"attempt", info.id.toString(QUuid::WithoutBraces)},
        {"pack", info.where.pack},
        {"number", QString::number(info.where.index + 1)},
        {"level", toQt(writeWay({history.level(), history.variant(), history.branch().seed}, {}))},
        {"line", QString::number(present - first + 1)},
        {"cursor", QString::number(history.cursor())},
    };
    if (info.proof) {
        values["proof/moves"] = toQt(info.proof->moves);
        if (info.proof->seed)
            values["proof/seed"] = QString::number(static_cast<std::uint32_t>(*info.proof->seed));
    }
    for (int i = first; i <= last; ++i)
        encodeBranch(values, groupOf("line", i - first), history, *branches[i]);
    for (std::size_t i = 0; i < info.bookmarks.size(); ++i) {
        values[groupOf("bookmark", i) + "name"] = info.bookmarks[i].name;
        encodeBranch(values, groupOf("bookmark", i), history, info.bookmarks[i].branch);
    }
    return values;
}

Result<SavedAttempt> decodeAttempt(const IniValues& values, const LevelPtr& level)
{
    Result<Way> way = readWay(values["level"].toStdString());
    if (!way)
        return fail(way.error());
    Record& record = way->record;
    if (level && level->id() == record.level->id() && level->rulesVersion() == record.level->rulesVersion())
        record.level = level;

    Result<History> history =
        decodeBranches(values, "line", record).and_then([&](std::vector<Branch> branches) {
            return History::restore(record.level, record.variant, std::move(branches),
                                    {values["line"].toInt() - 1, values["cursor"].toInt()});
        });
    if (!history)
        return fail(history.error());
    Result<std::vector<Branch>> marked = decodeBranches(values, "bookmark", record);
    if (!marked)
        return fail(marked.error());

    AttemptInfo info{QUuid::fromString(values["attempt"]), {values["pack"], values["number"].toInt() - 1}};
    info.stamp = values["stamp"];
    if (values.contains("proof/moves")) {
        info.proof = StoredGame{.moves = values["proof/moves"].toStdString(),
                                .seed = values.contains("proof/seed")
                                            ? std::optional(Seed{values["proof/seed"].toUInt()})
                                            : std::nullopt};
    }
    for (Branch& branch : *marked)
        info.bookmarks.push_back(
            {values[groupOf("bookmark", info.bookmarks.size()) + "name"], std::move(branch)});
    return SavedAttempt{std::move(*history), std::move(info)};
}

} // namespace tercet
