#include "app/storage/saves.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/storage/storageerrors.h"
#include "app/storage/writelock.h"

#include <QCoreApplication>
#include <algorithm>

namespace tercet {

Saves::Saves(const QString& folder, StorageErrors& errors) : m_folder(folder), m_errors(&errors) {}

QString Saves::progressPath(const LevelId& id, Variant variant) const
{
    return m_folder.filePath("progress/" + fileNameFor(toQt(id.text)) + '-' + toQt(nameOf(variant)) + ".ini");
}

QString Saves::slotPath(const QString& id) const
{
    return m_folder.filePath("slots/" + id + ".ini");
}

std::optional<SavedAttempt> Saves::read(const QString& path, const LevelPtr& level, IniValues& values) const
{
    const Result<IniValues> found = m_errors->read(path);
    if (!found || found->isEmpty())
        return std::nullopt;
    values = *found;
    Result<SavedAttempt> attempt = decodeAttempt(values, level);
    if (attempt)
        return std::move(*attempt);
    // The checksum holds, so this is a game that this version cannot play. The next save must not replace it.
    m_errors->report(attempt.error().at(placeOfFile(path)));
    if (!isFromNewerVersion(attempt.error()))
        m_errors->report(setAside(path));
    return std::nullopt;
}

std::optional<SavedAttempt> Saves::load(const LevelId& id, Variant variant, const LevelPtr& level) const
{
    IniValues values;
    return read(progressPath(id, variant), level, values);
}

bool Saves::has(const LevelId& id, Variant variant) const
{
    return QFile::exists(progressPath(id, variant));
}

IniValues Saves::stamped(IniValues values)
{
    values["stamp"] = m_writer + '-' + QString::number(++m_writes);
    return values;
}

Result<bool> Saves::storeConflicting(IniValues values, const QString& source, const QString& name) const
{
    const QString path =
        slotPath(QUuid::createUuidV5({}, source + values["level"]).toString(QUuid::WithoutBraces));
    if (m_errors->read(path).value_or(IniValues{}).value("stamp", "none") == values["stamp"])
        return false;
    values["name"] = values.value("name", name);
    values["date"] = values.value("date", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
    return writeIni(path, values).map([] { return true; });
}

bool Saves::store(const History& history, const AttemptInfo& info)
{
    const QString path = progressPath(history.level()->id(), history.variant());
    const bool isOver = history.game().status() != Status::Playing;
    if (isOver && m_holdsFinished)
        return false;

    const WriteLock lock(path);
    const IniValues present = m_errors->read(path).value_or(IniValues{});
    if (!present.isEmpty() && !present["stamp"].startsWith(m_writer)) {
        if (const Result<SavedAttempt> other = decodeAttempt(present);
            !other && isFromNewerVersion(other.error()))
            return false;
    }
    if (const QString writer = present["stamp"].section('-', 0, 0);
        !present.isEmpty() && writer != m_writer && present["stamp"] != info.stamp &&
        !m_errors->check(
            storeConflicting(present, writer, QCoreApplication::translate("Saves", "From another window"))))
        return false;

    if (!isOver && (history.lines().size() > 1 || history.line().length() > 0))
        return m_errors->check(writeIni(path, stamped(encodeAttempt(history, info))));
    if (info.bookmarks.empty())
        return m_errors->check(removeIni(path));
    return m_errors->check(writeIni(
        path,
        stamped(encodeAttempt(History(history.level(), history.variant(), history.line().seed), info))));
}

std::vector<NamedSave> Saves::namedSaves() const
{
    std::vector<NamedSave> found;
    for (const QString& id : iniNamesIn(m_folder.filePath("slots"))) {
        IniValues values;
        if (std::optional<SavedAttempt> attempt = read(slotPath(id), nullptr, values))
            found.push_back({id, values["name"], QDateTime::fromString(values["date"], Qt::ISODateWithMs),
                             std::move(*attempt)});
    }
    std::ranges::sort(found, [](const NamedSave& a, const NamedSave& b) { return a.date > b.date; });
    return found;
}

bool Saves::storeNamed(const QString& id, const QString& name, const History& history,
                       const AttemptInfo& info)
{
    IniValues values = stamped(encodeAttempt(history, info));
    values["name"] = name;
    values["date"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    return m_errors->check(
        writeIni(slotPath(id.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : id), values));
}

bool Saves::removeNamed(const QString& id)
{
    return m_errors->check(removeIni(slotPath(id)));
}

} // namespace tercet
