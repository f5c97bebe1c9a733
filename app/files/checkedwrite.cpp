#include "app/files/checkedwrite.h"

#include "app/files/fileaccess.h"
#include "app/files/filenames.h"
#include "app/files/platform.h"
#include "app/files/qttext.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>

namespace tercet {
namespace {

constexpr const char* draftPrefix = ".tercet-draft-";
/// A draft of this age was left by a crash. A younger one may belong to another running copy of the game.
constexpr int staleDraftSeconds = 3600;

/// Gives the draft the old file's permissions, and waits until the disk holds it.
Result<void> finishDraft(const QString& draft, const QFileInfo& old)
{
    QFile file(draft);
    if (!openFile(file, QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return fail(ErrorCode::NotWhole);
    if (old.exists()) {
        file.setPermissions(old.permissions());
        // QSettings answers from its cache for a file whose size and time have not changed.
        if (const QDateTime later = old.lastModified().addMSecs(1); QFileInfo(draft).lastModified() < later)
            file.setFileTime(later, QFile::FileModificationTime);
    }
    return syncToDisk(file.handle()) ? Result<void>() : fail(ErrorCode::NotWhole);
}

/// Makes the file its own backup. With a hard link, there is no moment at which another copy of the game
/// finds no file. Where the file system has no links the file is moved, and readers find the backup.
Result<void> keepPrevious(const QString& path, const QString& link)
{
    // On Windows a link to a file that another program has open could not be removed again.
    if (thisSystem == System::Windows)
        return renameOver(path, backupPath(path));
    std::error_code noLink;
    std::filesystem::create_hard_link(QFile(path).filesystemFileName(), QFile(link).filesystemFileName(),
                                      noLink);
    const auto cleanUp = qScopeGuard([&] { QFile::remove(link); });
    return renameOver(noLink ? path : link, backupPath(path));
}

void removeStaleDrafts(const QDir& folder)
{
    for (const QFileInfo& draft :
         folder.entryInfoList({QString(draftPrefix) + '*'}, QDir::Files | QDir::Hidden, QDir::Unsorted)) {
        if (draft.lastModified().secsTo(QDateTime::currentDateTime()) > staleDraftSeconds)
            QFile::remove(draft.filePath());
    }
}

Result<void> replaceThroughDraft(const QFileInfo& file, const FileContents& contents, Backup backup)
{
    if (thisSystem == System::Windows && !isValidOnWindows(file.fileName()))
        return fail(ErrorCode::NoWindowsName);
    if (file.isDir())
        return fail(ErrorCode::CannotWrite, "Filename refers to a directory");
    if (file.exists() && !file.isWritable())
        return fail(ErrorCode::CannotWrite,
                    "Existing file " + file.filePath().toStdString() + " is not writable");
    // Files with a backup are the profile's, whose folders nobody else tidies.
    if (backup != Backup::None)
        removeStaleDrafts(file.dir());

    // The name is new, so no lock or cache that belongs to an earlier draft applies to this one.
    const QString draft = file.dir().filePath(draftPrefix + QUuid::createUuid().toString(QUuid::Id128));
    const auto cleanUp = qScopeGuard([&] { QFile::remove(draft); });
    return contents.write(draft)
        .and_then([&] { return finishDraft(draft, file); })
        .and_then([&] { return contents.verify(draft) ? Result<void>() : fail(ErrorCode::NotWhole); })
        .and_then([&] {
            return backup == Backup::Previous && file.exists() ? keepPrevious(file.filePath(), draft + ".old")
                                                               : Result<void>();
        })
        .and_then([&] { return renameOver(draft, file.filePath()); });
}

} // namespace

QString backupPath(const QString& path)
{
    return path + ".bak";
}

Result<void> checkedWrite(const QString& path, const FileContents& contents, Backup backup)
{
    const QFileInfo named(path);
    const QFileInfo file(named.isSymLink() ? named.symLinkTarget() : path);
    return replaceThroughDraft(file, contents, backup).map_error([&](Error error) {
        // The player knows the file, and not its draft.
        if (error.place.file.empty() || error.place.file.find(draftPrefix) != std::string::npos)
            error.place = placeOfFile(path);
        return error;
    });
}

} // namespace tercet
