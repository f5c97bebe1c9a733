#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tercet::sokoban {

/// A map from the 64-bit hash of a position to a number that is not negative, by open addressing. The
/// positions themselves are not kept, so two with the same hash count as one.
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
        Bucket& bucket = part.buckets[indexOf(part, hash)];
        part.used += bucket.value == none ? 1 : 0;
        bucket = {static_cast<std::uint32_t>(hash), static_cast<std::uint32_t>(hash >> 32U), value};
    }

    [[nodiscard]] std::int64_t bytes() const { return m_bytes; }

private:
    /// The top five bits of a hash choose one of 32 parts. The parts grow one at a time, so the table never
    /// pauses for long and never needs twice its memory.
    static constexpr unsigned partShift = 59;

    /// The hash is in two halves so that a bucket takes 12 bytes, not 16.
    struct Bucket {
        std::uint32_t low = 0;
        std::uint32_t high = 0;
        int value = none;

        [[nodiscard]] std::uint64_t hash() const { return (std::uint64_t{high} << 32U) | low; }
    };

    struct Part {
        std::vector<Bucket> buckets;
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
        std::vector<Bucket> old(std::max<std::size_t>(16, 2 * part.buckets.size()));
        part.buckets.swap(old);
        m_bytes += static_cast<std::int64_t>((part.buckets.size() - old.size()) * sizeof(Bucket));
        for (const Bucket& bucket : old) {
            if (bucket.value != none)
                part.buckets[indexOf(part, bucket.hash())] = bucket;
        }
    }

    std::vector<Part> m_parts = std::vector<Part>(std::size_t{1} << (64 - partShift));
    std::int64_t m_bytes = 0;
};

} // namespace tercet::sokoban
