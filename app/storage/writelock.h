#pragma once

#include "core/base/error.h"

#include <QString>

#include <functional>

namespace tercet {

/// Runs `write` while no other copy of the game can change the file, so that nothing comes between a read and
/// the write that follows it. Readers never wait for the lock. One that a crash has left is broken; one whose
/// owner is alive never is, and after a short wait this fails with Busy.
[[nodiscard]] Result<void> withWriteLock(const QString& path, const std::function<Result<void>()>& write);

} // namespace tercet
