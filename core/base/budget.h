#pragma once

#include <chrono>
#include <cstdint>

namespace tercet {

/// What a search may use.
struct Budget {
    std::chrono::steady_clock::time_point deadline;
    int threads = 1;
    std::int64_t memoryBytes = std::int64_t{512} << 20;

    [[nodiscard]] bool isSpent() const { return std::chrono::steady_clock::now() >= deadline; }
};

} // namespace tercet
