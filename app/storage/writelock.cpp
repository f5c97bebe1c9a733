#include "app/storage/writelock.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"

#include <QLockFile>
#include <QThread>
#include <QDir>
#include <QDeadlineTimer>
#include <QDateTime>

namespace tercet {

Result<void> withWriteLock(const QString& path, const std::function<Result<void>()>& write)
{
    // A lock that a crash has cut off names no process, and is broken at this age. QLockFile also holds a
    // lock of the system on its file, which keeps that of a living process from being broken at any age.
    constexpr std::chrono::milliseconds staleTime{500};
    // Longer outwaits a slower writer, and holds up the writes of other files for as long.
    constexpr std::chrono::milliseconds patience{1500};
    return makeFolderFor(path).and_then([&]() -> Result<void> {
        QLockFile lock(path + ".writing");
        lock.setStaleLockTime(staleTime);
        // Where no lock can be made at all, the write will fail too and say why, unless it only removes.
        if (!lock.tryLock(patience) && lock.error() == QLockFile::LockFailedError)
            return fail(makeError(ErrorCode::Busy), placeOfFile(path));
        return write();
    });
}

WriteLock::WriteLock(const QString& path) : m_folder(path + ".busy")
{
    // Longer gives a slow writer more time; shorter gets past the lock of a crashed one sooner.
    constexpr int staleMilliseconds = 500;
    constexpr int pollMilliseconds = 2;
    const QDeadlineTimer deadline(staleMilliseconds);
    QDir().mkpath(QFileInfo(path).path());
    for (int failures = 0; !QDir().mkdir(m_folder); ++failures) {
        const QFileInfo held(m_folder);
        const bool isStale = deadline.hasExpired() ||
                             held.lastModified().msecsTo(QDateTime::currentDateTime()) > staleMilliseconds;
        // If the folder cannot be made although nobody holds it, the write itself will fail and say why.
        if (held.exists() ? isStale : failures > 1)
            return;
        QThread::msleep(pollMilliseconds);
    }
}

WriteLock::~WriteLock()
{
    QDir().rmdir(m_folder);
}

} // namespace tercet

