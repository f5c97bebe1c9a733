#include "app/storage/scorestore.h"

#include "app/files/bytes.h"
#include "app/files/checkedwrite.h"
#include "app/files/qttext.h"
#include "app/storage/scorefile.h"
#include "app/storage/storageerrors.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

namespace tercet {
namespace {

/// Longer outwaits more of another program's transactions, and holds up the saving of games for as long.
constexpr std::chrono::milliseconds writerPatience{250};

QString waitingFolderOf(const QString& path)
{
    return QFileInfo(path).dir().filePath("waiting-scores");
}

QStringList waitingFilesOf(const QString& path)
{
    QStringList files;
    for (const QFileInfo& file :
         QDir(waitingFolderOf(path)).entryInfoList({"*.sqlite"}, QDir::Files, QDir::Time | QDir::Reversed))
        files.append(file.filePath());
    return files;
}

/// SQLite would take an empty file for a new database.
bool holdsData(const QString& path)
{
    return QFileInfo(path).size() > 0;
}

bool isDatabaseLost(const QString& path)
{
    return !holdsData(path) && QFile::exists(backupPath(path));
}

Result<std::vector<ScoreEntry>> readScoreFile(const QString& path, const ScoreQuery& query,
                                              std::chrono::milliseconds patience)
{
    if (!holdsData(path))
        return {};
    ScoreFile file(path, patience);
    return file.openToRead().and_then([&] { return file.select(query); });
}

/// Reads `file`, which is the database at `path` or its backup, and adds the games that wait.
Result<std::vector<ScoreEntry>> readWithWaiting(const QString& path, const QString& file,
                                                const ScoreQuery& query, std::chrono::milliseconds patience)
{
    // These come first, so that games which enter the database meanwhile are not missed.
    std::vector<ScoreEntry> waiting;
    ScoreQuery whole = query;
    whole.detail = std::max(query.detail, ScoreDetail::Listing);
    for (const QString& batch : waitingFilesOf(path))
        std::ranges::move(readScoreFile(batch, whole, patience).value_or(std::vector<ScoreEntry>{}),
                          std::back_inserter(waiting));
    return readScoreFile(file, query, patience).map([&](std::vector<ScoreEntry> entries) {
        addEntries(entries, waiting);
        return entries;
    });
}

/// A file that is only locked, unreadable or from a newer version is not damaged.
bool areScoresDamaged(const QString& path)
{
    ScoreFile file(path, writerPatience);
    const Result<void> checked = file.openToRead().and_then([&] { return file.checkAllPages(); });
    return !checked && checked.error().code == ErrorCode::Damaged;
}

/// Its journal is set aside too, or SQLite would apply that to the next file of the same name.
Error setDatabaseAside(const QString& path)
{
    if (const QString journal = path + "-journal"; QFile::exists(journal))
        std::ignore = setAside(journal);
    return setAside(path);
}

Result<void> copyScoreFile(const QString& path, const QString& newFile)
{
    ScoreFile file(path, writerPatience);
    return file.openToRead().and_then([&] { return file.checkAllPages(); }).and_then([&] {
        return file.copyTo(newFile);
    });
}

} // namespace

Result<std::vector<ScoreEntry>> readScores(const QString& path, const ScoreQuery& query,
                                           std::chrono::milliseconds patience)
{
    return readWithWaiting(path, isDatabaseLost(path) ? backupPath(path) : path, query, patience);
}

std::vector<ScoreEntry> readBackedUpScores(const QString& path, const ScoreQuery& query)
{
    // Without a backup that can be read, there are still the games that wait.
    return *readWithWaiting(path, backupPath(path), query, {}).or_else([&](const Error& /*error*/) {
        return readWithWaiting(path, {}, query, {});
    });
}

bool scoresNeedRepair(const QString& path)
{
    return isDatabaseLost(path) || !waitingFilesOf(path).isEmpty();
}

Result<void> copyScores(const QString& path, const QString& newFile, const ScoreChange& finish)
{
    Result<void> done = holdsData(path) ? copyScoreFile(path, newFile) : Result<void>();
    if ((!done && holdsData(backupPath(path))) || isDatabaseLost(path))
        done = copyScoreFile(backupPath(path), newFile);
    ScoreFile copy(newFile);
    done = done.and_then([&] { return copy.open(); });
    for (const QString& batch : waitingFilesOf(path))
        done = done.and_then([&] { return copy.mergeFrom(batch).map([](int /*games*/) {}); });
    return done.and_then([&] { return finish(copy); });
}

ScoreWriter::ScoreWriter(QString path, StorageErrors& errors) : m_path(std::move(path)), m_errors(&errors) {}

Result<void> ScoreWriter::change(const ScoreChange& change)
{
    const Result<void> done = tryChange(change);
    if (done || done.error().code != ErrorCode::Damaged || !areScoresDamaged(m_path))
        return done;
    m_errors->report(setDatabaseAside(m_path));
    return tryChange(change);
}

Result<void> ScoreWriter::tryChange(const ScoreChange& change)
{
    ScoreFile file(m_path, writerPatience);
    return (isDatabaseLost(m_path) ? restoreBackup() : Result<void>())
        .and_then([&] { return file.open(); })
        // Damage that only the next backup came upon would take this change with it, so look first.
        .and_then([&] { return m_checkedWhole ? Result<void>() : file.checkAllPages(); })
        .map([&] { m_checkedWhole = true; })
        .and_then([&] { return admitWaiting(file); })
        .and_then([&] { return change(file); });
}

Result<void> ScoreWriter::restoreBackup() const
{
    const QString backup = backupPath(m_path);
    if (areScoresDamaged(backup)) {
        m_errors->report(setDatabaseAside(backup));
        return {};
    }
    const auto copy = [&](const QString& draft) {
        return QFile::copy(backup, draft) ? Result<void>() : fail(ErrorCode::NotWhole);
    };
    const auto verify = [&](const QString& draft) {
        return QFileInfo(draft).size() == QFileInfo(backup).size() && !areScoresDamaged(draft);
    };
    return checkedWrite(m_path, {copy, verify}).map([this] {
        m_errors->report(makeError(ErrorCode::Restored).at(placeOfFile(m_path)));
    });
}

Result<void> ScoreWriter::admitWaiting(ScoreFile& file) const
{
    for (const QString& batch : waitingFilesOf(m_path)) {
        if (areScoresDamaged(batch)) {
            m_errors->report(setDatabaseAside(batch));
            continue;
        }
        const Result<int> merged = file.mergeFrom(batch);
        if (merged)
            QFile::remove(batch);
        else if (!isFromNewerVersion(merged.error()))
            return fail(merged.error());
    }
    return {};
}

Result<void> ScoreWriter::leaveWaiting(std::span<const ScoreRow> rows) const
{
    const QString path =
        waitingFolderOf(m_path) + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".sqlite";
    const auto write = [&](const QString& draft) {
        ScoreFile file(draft);
        return file.open().and_then([&] { return file.add(rows); });
    };
    return makeFolderFor(path).and_then([&] { return checkedWrite(path, {write, isSoundScoreFile}); });
}

Result<void> ScoreWriter::writeBackup()
{
    const QString backup = backupPath(m_path);
    const auto copy = [this](const QString& draft) {
        return change([&](const ScoreFile& file) { return file.copyTo(draft); });
    };
    // A journal that a crash has left belongs to the backup that has just been replaced.
    return checkedWrite(backup, {copy, isSoundScoreFile}).map([&] { QFile::remove(backup + "-journal"); });
}

} // namespace tercet
