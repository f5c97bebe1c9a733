#pragma once

#include "core/base/error.h"

#include <QFile>

#include <system_error>

// On Windows a file that one program has open cannot be replaced by another, and sometimes not even read.
// Virus scanners, the search index and cloud drives open every new file for a moment, so these functions wait
// a little for that to pass.

namespace tercet {

[[nodiscard]] bool openFile(QFile& file, QIODevice::OpenMode mode);

/// Replaces whatever is at `to`, in one step. QFile::rename refuses to. Fails with Busy if another program
/// keeps either file open.
[[nodiscard]] Result<void> renameOver(const QString& from, const QString& to);

/// CannotWrite, with the system's words for the cause.
[[nodiscard]] Error writeError(std::error_code code);

} // namespace tercet
