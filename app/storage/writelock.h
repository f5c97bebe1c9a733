#pragma once

#include "core/base/error.h"

#include <QString>

#include <functional>

namespace tercet {

/// Runs `write` while no other copy of the game can change the file, so that nothing comes between a read and
/// the write that follows it. Readers never wait for the lock. One that a crash has left is broken; one whose
/// owner is alive never is, and after a short wait this fails with Busy.
[[nodiscard]] Result<void> withWriteLock(const QString& path, const std::function<Result<void>()>& write);

/// Keeps another copy of the game from changing a file between a read and the write that follows it.
/// Readers never wait for it, and one that a crash has left is broken when it is half a second old.
class WriteLock {
public:
    explicit WriteLock(const QString& path);
    ~WriteLock();
    Q_DISABLE_COPY_MOVE(WriteLock)

private:
    /// The lock is a folder: making one is atomic on every system, and leaves nothing half written.
    QString m_folder;
};

} // namespace tercet

