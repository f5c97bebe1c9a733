#include "app/session/review/mistakes.h"

#include "app/files/qttext.h"
#include "app/storage/settings.h"
#include "core/catalog/way.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tercet {
namespace {

// The player's data is read at every start, so it holds only so many games, and no long or large ones.
constexpr int maxOpenMistakes = 100;
constexpr int maxSuspects = 20;
constexpr std::size_t maxMovesOfPuzzle = 3000;
constexpr int maxCellsOfPuzzle = 1024;

constexpr QLatin1StringView mistakeGroup("mistakes");
constexpr QLatin1StringView suspectGroup("suspects");

Setting<QString> entryIn(QLatin1StringView group, const QString& name)
{
    return {group + '/' + name};
}

Setting<QString> entryOf(const Mistake& mistake)
{
    constexpr int digits = 16;
    return entryIn(mistakeGroup, toQt(mistake.record.fingerprint()).left(digits));
}

/// An entry that is done with stays as an empty object, so that it is not added again.
QJsonObject readEntry(const Settings& data, const Setting<QString>& entry)
{
    return QJsonDocument::fromJson(data.get(entry).toUtf8()).object();
}

void writeEntry(Settings& data, const Setting<QString>& entry, const QJsonObject& object)
{
    data.set(entry, QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

bool makesShortPuzzle(const Record& game)
{
    return game.moves.size() <= maxMovesOfPuzzle &&
           sizeOf(game.level->draft().rows).area() <= maxCellsOfPuzzle;
}

} // namespace

Mistake Mistake::of(Record game, const Decision& decision)
{
    game.moves.resize(decision.end);
    return {std::move(game), decision.first, decision.isTurningPoint};
}

void MistakeBook::addFrom(const Record& game, const Review& review)
{
    for (const int index : review.moments) {
        const Decision& decision = review.decisions[index];
        // A turning point that is not proved may be no mistake at all.
        const bool isCertain =
            decision.verdict == Decision::Verdict::Blunder || decision.verdict == Decision::Verdict::Slip;
        const Mistake mistake = Mistake::of(game, decision);
        if (isCertain && !decision.best.empty() && makesShortPuzzle(mistake.record) &&
            m_data->get(entryOf(mistake)).isEmpty() && count() < maxOpenMistakes)
            writeEntry(*m_data, entryOf(mistake),
                       {{"game", toQt(writeWay(mistake.record, {}))},
                        {"first", mistake.first},
                        {"losing", mistake.wasLosing},
                        {"needs", 1}});
    }
}

std::vector<Mistake> MistakeBook::dueOn(QDate day) const
{
    std::vector<Mistake> due;
    for (const QString& name : m_data->keysIn(mistakeGroup)) {
        const QJsonObject entry = readEntry(*m_data, entryIn(mistakeGroup, name));
        if (entry.isEmpty() || QDate::fromString(entry["due"].toString(), Qt::ISODate) > day)
            continue;
        const Result<Way> way = readWay(entry["game"].toString().toStdString());
        if (const int first = entry["first"].toInt();
            way && first >= 0 && first < std::ssize(way->record.moves))
            due.insert(entry.contains("due") ? due.begin() : due.end(),
                       {way->record, first, entry["losing"].toBool()});
    }
    return due;
}

int MistakeBook::count() const
{
    return static_cast<int>(std::ranges::count_if(m_data->keysIn(mistakeGroup), [this](const QString& name) {
        return !readEntry(*m_data, entryIn(mistakeGroup, name)).isEmpty();
    }));
}

void MistakeBook::noteAnswer(const Mistake& mistake, bool isSolved, QDate day)
{
    QJsonObject entry = readEntry(*m_data, entryOf(mistake));
    if (entry.isEmpty())
        return;
    const int needs = isSolved ? entry["needs"].toInt() - 1 : 2;
    entry["needs"] = needs;
    entry["due"] = day.addDays(isSolved ? 1 : 0).toString(Qt::ISODate);
    writeEntry(*m_data, entryOf(mistake), needs > 0 ? entry : QJsonObject());
}

void MistakeBook::addSuspect(const Record& game)
{
    const auto waiting = std::ranges::count_if(m_data->keysIn(suspectGroup), [this](const QString& name) {
        return !m_data->get(entryIn(suspectGroup, name)).isEmpty();
    });
    if (waiting < maxSuspects && makesShortPuzzle(game))
        m_data->set(entryIn(suspectGroup, toQt(game.level->id().text)), toQt(writeWay(game, {})));
}

std::vector<Record> MistakeBook::suspects() const
{
    std::vector<Record> games;
    for (const QString& name : m_data->keysIn(suspectGroup)) {
        if (const Result<Way> way = readWay(m_data->get(entryIn(suspectGroup, name)).toStdString()))
            games.push_back(way->record);
    }
    return games;
}

void MistakeBook::removeSuspect(const Record& game)
{
    if (const Setting<QString> entry = entryIn(suspectGroup, toQt(game.level->id().text));
        !m_data->get(entry).isEmpty())
        m_data->set(entry, {});
}

} // namespace tercet
