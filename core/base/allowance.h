#pragma once

#include "core/base/limits.h"

#include <cstdint>
#include <limits>
#include <string>

namespace tercet {

/// What the rules or a reader had to do, in steps of about a nanosecond. It is estimated from what they
/// looked at and never timed, so it is the same on every machine.
using Effort = std::int64_t;

inline constexpr Effort anyEffort = std::numeric_limits<Effort>::max();
/// The limits of effort are stated in this unit.
inline constexpr Effort millionSteps = 1'000'000;

/// An amount that is used up: the bytes that reading a file may take, or the effort of checking it.
class Allowance {
public:
    /// One that never runs out.
    Allowance() = default;
    explicit Allowance(std::int64_t amount) : m_amount(amount) {}

    /// Returns whether there was enough.
    bool take(std::int64_t amount)
    {
        m_taken += amount;
        return !isSpent();
    }

    [[nodiscard]] bool isSpent() const { return m_taken > m_amount; }
    [[nodiscard]] std::int64_t amount() const { return m_amount; }
    [[nodiscard]] std::int64_t left() const { return m_amount - m_taken; }

private:
    std::int64_t m_amount = std::numeric_limits<std::int64_t>::max();
    std::int64_t m_taken = 0;
};

/// The memory that a reader may take beside the text that it reads.
[[nodiscard]] inline Allowance memoryToRead(std::string_view text)
{
    return Allowance((std::int64_t{limits::readingMegabytes} << 20) - std::ssize(text));
}

/// About what a string of that length takes from the heap. A short one lies in the string itself.
[[nodiscard]] constexpr std::int64_t heapBytesOfText(std::size_t length)
{
    return length < 16 ? 0 : static_cast<std::int64_t>((length + 24) / 16 * 16);
}

/// The same with the string itself.
[[nodiscard]] constexpr std::int64_t bytesOfText(std::size_t length)
{
    return std::int64_t{sizeof(std::string)} + heapBytesOfText(length);
}

} // namespace tercet
