#pragma once

#include "core/base/error.h"

#include <QString>

#include <functional>

// The one way in which Tercet replaces a file, in the profile or outside it.
//
// Qt's own writers can report success on a full disk and leave an empty file. So the new contents go
// to a draft beside the file, are synced to the disk and read back, and only then take the file's
// name, in one step. A failure or a crash at any point leaves the old file whole.

namespace tercet {

/// What a write leaves at `backupPath`, for a reader that finds the file itself damaged.
enum class Backup : std::uint8_t {
    /// Nothing.
    None,
    /// The file as it was before this write.
    Previous,
};

[[nodiscard]] QString backupPath(const QString& path);

/// The new contents of a file. Both functions are given the path of the draft.
struct FileContents {
    /// Creates the draft.
    std::function<Result<void>(const QString&)> write;
    /// Reads the draft back from the disk, and says whether it is complete.
    std::function<bool(const QString&)> verify;
};

/// Replaces the file whole or, if anything fails, leaves it as it was. The folder must exist. A
/// symbolic link is followed, and a replaced file keeps its permissions.
[[nodiscard]] Result<void> checkedWrite(const QString& path, const FileContents& contents,
                                        Backup backup = Backup::None);

} // namespace tercet
