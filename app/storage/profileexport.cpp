#include "app/files/bytes.h"
#include "app/files/checkedwrite.h"
#include "app/storage/archive.h"
#include "app/storage/archivednames.h"
#include "app/storage/profile.h"
#include "app/storage/scorefile.h"

#include <QTemporaryDir>

namespace tercet {
namespace {

/// The bytes of a file that has not reached the disk. They are empty for one that is being removed.
Result<QByteArray> bytesOfPending(const std::any& contents, const QString& scratchFile)
{
    if (const auto* const bytes = std::any_cast<QByteArray>(&contents))
        return *bytes;
    const auto* const lazy = std::any_cast<LazyIniValues>(&contents);
    const IniValues values = lazy != nullptr ? (*lazy)() : std::any_cast<IniValues>(contents);
    if (values.isEmpty())
        return QByteArray();
    return writeIni(scratchFile, values).and_then([&] { return readBytes(scratchFile); });
}

/// Those of the last good copy, if the file is a damaged INI file; empty if there is none.
Result<QByteArray> bytesOnDisk(const QString& path, StorageErrors& errors)
{
    if (!path.endsWith(".ini"))
        return readBytes(path);
    Warnings damage;
    const Result<IniValues> values = readIni(path, damage);
    errors.report(damage);
    if (values && values->isEmpty())
        return QByteArray();
    return readBytes(damage.empty() && QFile::exists(path) ? path : backupPath(path));
}

/// Returns how many files it has stored.
Result<int> storeFiles(Profile& profile, const Database& archive, const QString& scratchFile)
{
    const QDir& folder = profile.folder();
    const std::map<QString, std::any> pending = profile.storage().pendingFiles();
    QStringList names = archivedNamesIn(folder);
    for (const auto& [path, contents] : pending) {
        if (const QString name = folder.relativeFilePath(path); isArchived(name) && !names.contains(name))
            names.append(name);
    }

    int count = 0;
    Result<void> stored = archive.execute("CREATE TABLE files (name TEXT PRIMARY KEY, bytes BLOB)");
    for (const QString& name : std::as_const(names)) {
        const auto read = [&] {
            const auto found = pending.find(folder.filePath(name));
            return found != pending.end() ? bytesOfPending(found->second, scratchFile)
                                          : bytesOnDisk(folder.filePath(name), profile.errors());
        };
        stored = stored.and_then(read).and_then([&](const QByteArray& bytes) {
            count += bytes.isEmpty() ? 0 : 1;
            return bytes.isEmpty() ? Result<void>()
                                   : archive.execute("INSERT INTO files VALUES (?, ?)", {name, bytes});
        });
    }
    return stored.map([&] { return count; });
}

} // namespace

Result<TransferCounts> exportProfile(Profile& profile, const QString& path)
{
    profile.library().repairAll();
    profile.sync();
    TransferCounts counts;
    const auto write = [&](const QString& draft) -> Result<void> {
        // SQLite would say only that it cannot open the file, and not why.
        if (QFile file(draft); !file.open(QIODevice::WriteOnly))
            return fail(ErrorCode::CannotWrite, file.errorString().toStdString());
        // It is beside the archive, because the usual place may be on the disk that is full.
        const QTemporaryDir scratch(draft);
        if (!scratch.isValid())
            return fail(ErrorCode::CannotWrite, scratch.errorString().toStdString());
        return profile.scores().copyTo(draft, [&](ScoreFile& archive) {
            return archive.database().transact([&] {
                return storeFiles(profile, archive.database(), scratch.filePath("pending.ini"))
                    .and_then([&](int files) {
                        return archive.count().map([&](int games) { counts = {games, files}; });
                    });
            });
        });
    };
    return checkedWrite(path, {write, isSoundScoreFile}).map([&] { return counts; });
}

} // namespace tercet
