#pragma once

#include <functional>

namespace tercet {

/// The processor's threads; at least 1.
[[nodiscard]] int availableThreads();

/// Calls `task` with each index below `count`, on up to `threads` threads, and returns when all are done.
void forEachInParallel(int count, int threads, const std::function<void(int)>& task);

} // namespace tercet
