#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace tercet::sokoban {

/// A growing array of rows of `stride` values each. It grows in chunks, so a row never moves and growth never
/// needs twice the memory.
template <typename T>
class Arena {
public:
    explicit Arena(int stride = 1)
        : m_stride(stride),
          m_shift(std::max(0, chunkSizeBits - static_cast<int>(std::bit_width(sizeof(T) * stride))))
    {
    }

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] T* row(int index)
    {
        return &m_chunks[index >> m_shift][(index & ((1 << m_shift) - 1)) * m_stride];
    }
    [[nodiscard]] const T* row(int index) const
    {
        return &m_chunks[index >> m_shift][(index & ((1 << m_shift) - 1)) * m_stride];
    }
    [[nodiscard]] T& operator[](int index) { return *row(index); }
    [[nodiscard]] const T& operator[](int index) const { return *row(index); }

    /// Appends a row of zeroed values.
    T* add()
    {
        if (m_size >> m_shift == std::ssize(m_chunks))
            m_chunks.emplace_back(m_stride << m_shift);
        return row(m_size++);
    }

    [[nodiscard]] std::int64_t bytes() const
    {
        return static_cast<std::int64_t>(m_chunks.size() * (m_stride << m_shift) * sizeof(T));
    }

private:
    /// A chunk holds about 2^16 bytes: few allocations, and little waste in a search that stays small.
    static constexpr int chunkSizeBits = 16;

    std::size_t m_stride;
    /// A chunk has 2^m_shift rows.
    int m_shift;
    int m_size = 0;
    std::vector<std::vector<T>> m_chunks;
};

} // namespace tercet::sokoban
