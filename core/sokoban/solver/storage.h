#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

// Containers that grow in large steps, and know their size in bytes.
namespace tercet::sokoban {

/// Rows of `stride` values. A row never moves.
template <typename T>
class Arena {
public:
    explicit Arena(int stride = 1)
        : m_stride(stride),
          m_shift(std::max(0, 16 - static_cast<int>(std::bit_width(sizeof(T) * stride))))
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
    std::size_t m_stride;
    int m_shift;
    int m_size = 0;
    std::vector<std::vector<T>> m_chunks;
};

/// From a 64-bit hash to a number that is not negative. Two positions with one hash count as one.
class HashTable {
public:
    static constexpr int none = -1;

    [[nodiscard]] int find(std::uint64_t hash) const
    {
        const Part& part = m_parts[hash >> partShift];
        return part.buckets.empty() ? none : part.buckets[indexOf(part, hash)].value;
    }

    void set(std::uint64_t hash, int value)
    {
        Part& part = m_parts[hash >> partShift];
        if (3 * part.used >= 2 * part.buckets.size())
            grow(part);
        Slot& slot = part.buckets[indexOf(part, hash)];
        part.used += slot.value == none ? 1 : 0;
        slot = {static_cast<std::uint32_t>(hash), static_cast<std::uint32_t>(hash >> 32U), value};
    }

    [[nodiscard]] std::int64_t bytes() const { return m_bytes; }

private:
    /// It grows a part at a time, so that it never stops for long or needs twice its memory.
    static constexpr unsigned partShift = 59;

    struct Slot {
        std::uint32_t low = 0;
        std::uint32_t high = 0;
        int value = none;

        [[nodiscard]] std::uint64_t hash() const { return (std::uint64_t{high} << 32U) | low; }
    };

    struct Part {
        std::vector<Slot> buckets;
        std::size_t used = 0;
    };

    static std::size_t indexOf(const Part& part, std::uint64_t hash)
    {
        const std::size_t mask = part.buckets.size() - 1;
        std::size_t index = (hash >> 20U) & mask;
        while (part.buckets[index].value != none && part.buckets[index].hash() != hash)
            index = (index + 1) & mask;
        return index;
    }

    void grow(Part& part)
    {
        std::vector<Slot> old(std::max<std::size_t>(16, 2 * part.buckets.size()));
        part.buckets.swap(old);
        m_bytes += static_cast<std::int64_t>((part.buckets.size() - old.size()) * sizeof(Slot));
        for (const Slot& slot : old) {
            if (slot.value != none)
                part.buckets[indexOf(part, slot.hash())] = slot;
        }
    }

    std::vector<Part> m_parts = std::vector<Part>(std::size_t{1} << (64 - partShift));
    std::int64_t m_bytes = 0;
};

} // namespace tercet::sokoban
