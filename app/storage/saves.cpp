#include "app/storage/saves.h"

#include "app/files/bytes.h"
#include "app/files/filenames.h"
#include "app/files/qttext.h"
#include "app/storage/storagethread.h"
#include "app/storage/writelock.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace tercet {
namespace {

QString namedSavePath(const QDir& playerFolder, const QString& id)
{
    return playerFolder.filePath("slots/" + id + ".ini");
}

QString writerOf(const QString& stamp)
{
    return stamp.section('-', 0, 0);
}

/// Empty for no values, and for a game that this version cannot play, which is reported.
std::optional<SavedAttempt> decodeSave(const QString& path, const IniValues& values, const LevelPtr& level,
                                       StorageErrors& errors)
{
    if (values.isEmpty())
        return std::nullopt;
    Result<SavedAttempt> attempt = decodeAttempt(values, level);
    if (attempt)
        return std::move(*attempt);
    // The next save must not replace this one. One from a newer version is protected where it is.
    errors.report(attempt.error().at(placeOfFile(path)));
    if (!isFromNewerVersion(attempt.error()))
        errors.report(setAside(path));
    return std::nullopt;
}

/// The write of a game in progress, with all that it needs on the storage thread.
struct ProgressWrite {
    QString playerFolder;
    QString path;
    /// Empty to remove the file.
    IniValues values;
    /// The stamp of the file that the game was loaded from, and the one that it gets now.
    QString loadedStamp;
    QString newStamp;
    QString conflictName;
    StorageErrors* errors = nullptr;

    Result<void> operator()() const
    {
        return withWriteLock(path, [this] { return writeUnderLock(); });
    }

    [[nodiscard]] Result<void> writeUnderLock() const
    {
        const IniValues onDisk = readIni(path, *errors).value_or(IniValues{});
        const QString writer = writerOf(onDisk["stamp"]);
        if (!onDisk.isEmpty() && writer != writerOf(newStamp)) {
            if (const Result<SavedAttempt> theirs = decodeAttempt(onDisk);
                !theirs && isFromNewerVersion(theirs.error()))
                return {};
            const Result<bool> kept =
                onDisk["stamp"] == loadedStamp
                    ? Result<bool>(false)
                    : storeConflictingSave(playerFolder, onDisk, writer, conflictName, *errors);
            if (!kept)
                return fail(kept.error());
        }
        if (values.isEmpty())
            return removeIni(path);
        IniValues stamped = values;
        stamped["stamp"] = newStamp;
        return writeIni(path, stamped);
    }
};

} // namespace

Saves::Saves(const QString& playerFolder, QString scoresPath, StorageThread& storage)
    : m_folder(playerFolder),
      m_scoresPath(std::move(scoresPath)),
      m_storage(&storage)
{
}

QString Saves::progressPath(const LevelId& id, Variant variant) const
{
    return m_folder.filePath("progress/" + fileNameFor(toQt(id.text)) + '-' + toQt(nameOf(variant)) + ".ini");
}

std::vector<LevelId> Saves::levelsInProgress() const
{
    const QString ending = '-' + toQt(nameOf(Variant::plain)) + ".ini";
    std::vector<LevelId> levels;
    for (const QString& name : QDir(m_folder.filePath("progress")).entryList({'*' + ending}, QDir::Files))
        levels.push_back({name.chopped(ending.size()).toStdString()});
    return levels;
}

QString Saves::nextStamp()
{
    return m_writerId + '-' + QString::number(++m_writeCount);
}

IniValues Saves::presentValues(const QString& path) const
{
    const std::optional<IniValues> pending = m_storage->pendingContents<IniValues>(path);
    return pending ? *pending : readIni(path, m_storage->errors()).value_or(IniValues{});
}

std::optional<SavedAttempt> Saves::load(const LevelId& id, Variant variant, const LevelPtr& level) const
{
    const QString path = progressPath(id, variant);
    return decodeSave(path, presentValues(path), level, m_storage->errors());
}

bool Saves::has(const LevelId& id, Variant variant) const
{
    const QString path = progressPath(id, variant);
    const std::optional<IniValues> pending = m_storage->pendingContents<IniValues>(path);
    return pending ? !pending->isEmpty() : QFile::exists(path);
}

void Saves::store(const History& history, const AttemptInfo& info, Change change)
{
    const bool isFinished = history.game().status() != Status::Playing;
    IniValues values;
    if (!isFinished && (history.branches().size() > 1 || history.branch().length() > 0))
        values = encodeAttempt(history, info);
    else if (!info.bookmarks.empty())
        values = encodeAttempt(History(history.level(), history.variant(), history.branch().seed), info);
    // A game that is loaded while this write is pending still descends from the same file on disk.
    if (!values.isEmpty())
        values["stamp"] = info.stamp;

    const QString path = progressPath(history.level()->id(), history.variant());
    const bool isAtStake =
        !values.isEmpty() && (change == Change::Game || !m_storage->pendingStakes(path).empty());
    m_storage->replace(
        {.path = path,
         .run =
             ProgressWrite{m_folder.path(), path, values, info.stamp, nextStamp(),
                           QCoreApplication::translate("Saves", "From another window"), &m_storage->errors()},
         .contents = values,
         // Until its score is stored, the last save before its end is all there is of a finished game.
         .after = isFinished ? m_scoresPath : QString(),
         .stake = isAtStake ? Stake::Game : Stake::Nothing});
}

std::vector<NamedSave> Saves::namedSaves() const
{
    const QString folder = m_folder.filePath("slots");
    // The pending ones are listed first, so that one which reaches the disk meanwhile is not missed.
    QStringList ids;
    for (const auto& [path, contents] : m_storage->pendingFiles()) {
        if (const QFileInfo file(path); file.path() == folder)
            ids.append(file.baseName());
    }
    ids.append(iniNamesIn(folder));
    ids.removeDuplicates();

    std::vector<NamedSave> found;
    for (const QString& id : std::as_const(ids)) {
        const QString path = namedSavePath(m_folder, id);
        const IniValues values = presentValues(path);
        if (std::optional<SavedAttempt> attempt = decodeSave(path, values, nullptr, m_storage->errors()))
            found.push_back({id, values["name"], QDateTime::fromString(values["date"], Qt::ISODateWithMs),
                             std::move(*attempt)});
    }
    std::ranges::sort(found, [](const NamedSave& a, const NamedSave& b) { return a.date > b.date; });
    return found;
}

void Saves::storeNamed(const QString& id, const QString& name, const History& history,
                       const AttemptInfo& info, const std::function<void(bool)>& onTried)
{
    IniValues values = encodeAttempt(history, info);
    values["stamp"] = nextStamp();
    values["name"] = name;
    values["date"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    const QString path =
        namedSavePath(m_folder, id.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : id);
    m_storage->replace({.path = path,
                        .run = [path, values] { return writeIni(path, values); },
                        .contents = values,
                        .stake = Stake::Game,
                        .onTried = onTried});
}

void Saves::removeNamed(const QString& id)
{
    const QString path = namedSavePath(m_folder, id);
    m_storage->replace({path, [path] { return removeIni(path); }, IniValues()});
}

Result<bool> storeConflictingSave(const QDir& playerFolder, IniValues values, const QString& source,
                                  const QString& name, StorageErrors& errors)
{
    const QString path = namedSavePath(
        playerFolder, QUuid::createUuidV5({}, source + values["level"]).toString(QUuid::WithoutBraces));
    if (readIni(path, errors).value_or(IniValues{}).value("stamp", "none") == values["stamp"])
        return false;
    values["name"] = values.value("name", name);
    values["date"] = values.value("date", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
    return writeIni(path, values).map([] { return true; });
}

} // namespace tercet
