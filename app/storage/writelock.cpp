#include "app/storage/writelock.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace tercet {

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
