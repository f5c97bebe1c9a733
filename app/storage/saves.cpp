#include "app/storage/saves.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/storage/troubles.h"

#include <algorithm>

namespace tercet {

Saves::Saves(const QString& folder, Troubles& troubles) : m_folder(folder), m_troubles(&troubles) {}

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
    Warnings warnings;
    const Result<IniValues> found = readIni(path, warnings);
    m_troubles->report(warnings);
    if (!m_troubles->check(found) || found->isEmpty())
        return std::nullopt;
    values = *found;
    Result<SavedAttempt> attempt = decodeAttempt(values, level);
    if (attempt)
        return std::move(*attempt);
    // The checksum holds, so this is a game that this version cannot play. The next save must not replace it.
    m_troubles->report(attempt.error().at(placeOfFile(path)));
    m_troubles->report(setAside(path));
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

bool Saves::store(const History& history, const AttemptNotes& notes)
{
    const QString path = progressPath(history.level()->id(), history.variant());
    const bool touched = history.lines().size() > 1 || history.line().length() > 0;
    if (touched && history.game().status() == Status::Playing)
        return m_troubles->check(writeIni(path, encodeAttempt(history, notes)));
    if (notes.bookmarks.empty())
        return m_troubles->check(removeIni(path));
    return m_troubles->check(writeIni(
        path, encodeAttempt(History(history.level(), history.variant(), history.line().seed), notes)));
}

std::vector<Slot> Saves::namedSlots() const
{
    QStringList ids;
    for (const QFileInfo& file :
         QDir(m_folder.filePath("slots")).entryInfoList({"*.ini", "*.ini.bak"}, QDir::Files))
        ids.append(file.baseName());
    ids.removeDuplicates();

    std::vector<Slot> found;
    for (const QString& id : ids) {
        IniValues values;
        if (std::optional<SavedAttempt> attempt = read(slotPath(id), nullptr, values))
            found.push_back({id, values["name"], QDateTime::fromString(values["date"], Qt::ISODateWithMs),
                             std::move(*attempt)});
    }
    std::ranges::sort(found, [](const Slot& a, const Slot& b) { return a.date > b.date; });
    return found;
}

bool Saves::storeSlot(const QString& id, const QString& name, const History& history,
                      const AttemptNotes& notes)
{
    IniValues values = encodeAttempt(history, notes);
    values["name"] = name;
    values["date"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    return m_troubles->check(
        writeIni(slotPath(id.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : id), values));
}

bool Saves::removeSlot(const QString& id)
{
    return m_troubles->check(removeIni(slotPath(id)));
}

} // namespace tercet
