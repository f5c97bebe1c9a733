#pragma once

#include <chrono>

namespace tercet {

/// An answer within 100 ms feels instant. A search that could use any amount of time gets this much of that,
/// and the rest is for starting its threads and showing what it found.
inline constexpr std::chrono::milliseconds instantSearchTime{70};

} // namespace tercet
