#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace tercet {

enum class Seed : std::uint32_t {};

inline constexpr Seed defaultSeed{1};

/// SplitMix64. Its output and the way it is drawn are part of the rules: replays depend on them.
class Random {
public:
    explicit constexpr Random(Seed seed) : m_state(static_cast<std::uint32_t>(seed)) {}

    constexpr std::uint64_t next()
    {
        m_state += 0x9e3779b97f4a7c15U;
        std::uint64_t z = m_state;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }

    /// A number from 0 to `bound` - 1, from one draw.
    constexpr int below(int bound)
    {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

    /// Fisher-Yates, from the end.
    template <typename T>
    void shuffle(std::vector<T>& values)
    {
        for (int i = static_cast<int>(values.size()) - 1; i > 0; --i)
            std::swap(values[i], values[below(i + 1)]);
    }

    friend constexpr bool operator==(Random, Random) = default;

private:
    std::uint64_t m_state;
};

[[nodiscard]] constexpr Seed drawSeed(Random& random)
{
    return Seed{static_cast<std::uint32_t>(random.next())};
}

} // namespace tercet
