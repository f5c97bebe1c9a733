#pragma once

#include "app/files/platform.h"

#include <QString>

#include <functional>

// Ways for a disk to fail, each for as long as `work` runs.

namespace tercet::test {

void withFileSizeLimit(qint64 bytes, const std::function<void()>& work);

/// Root may write anywhere, so it becomes another user meanwhile.
void withReadOnlyFolder(const QString& folder, const std::function<void()>& work);

/// Puts a disk of 2 MB on the folder. False, without any work, where that is not possible.
[[nodiscard]] bool withSmallDisk(const QString& folder, const std::function<void()>& work);

} // namespace tercet::test

/// Skips a test that needs one of the first two. Windows has no limit on a file's size, and no read-only
/// folders.
#define NEED_DISK_FAULTS()                                                                                   \
    if (tercet::thisSystem == tercet::System::Windows)                                                       \
    QSKIP("Windows cannot make a disk fail in this way")
