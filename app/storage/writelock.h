#pragma once

#include <QString>

namespace tercet {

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
