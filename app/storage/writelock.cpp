#include "app/storage/writelock.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"

#include <QLockFile>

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

} // namespace tercet
