#pragma once

#include "core/collapse/solver/solverkernel.h"
#include "core/collapse/solver/worth.h"

namespace tercet::collapse {

/// Remembers by how much each click changed the worth of a position. Most clicks stay possible for many
/// moves and in many positions of a beam, and while their surroundings are the same they are worth about the
/// same. So a click can be judged without being made. A new entry replaces the one in its place.
class ClickMemory {
public:
    /// A click is known by its columns and the two beside them or, failing that, by its own columns.
    struct Key {
        std::uint32_t exact = 0;
        std::uint32_t rough = 0;
    };

    explicit ClickMemory(int width)
        : m_entries(std::min(maxEntries, std::bit_ceil(minEntries + (entriesPerWidth * width)))),
          m_shift(33 - static_cast<int>(std::bit_width(m_entries.size())))
    {
    }

    /// The rest of the board matters a little too, so a click is judged anew after every few tiles.
    [[nodiscard]] static Key keyOf(const ListedClick& click, int tilesLeft)
    {
        const std::uint32_t stage = static_cast<std::uint32_t>(tilesLeft / tilesPerStage) * 0x9e3779b1U;
        return {(click.surroundings + stage) | 1U, (click.ownColumns + stage) | 1U};
    }

    [[nodiscard]] std::optional<Worth> exactChangeBy(Key key) const { return find(key.exact); }
    [[nodiscard]] std::optional<Worth> changeBy(Key key) const
    {
        if (const std::optional<Worth> change = find(key.exact); change)
            return change;
        const std::optional<Worth> change = find(key.rough);
        return change ? std::optional(*change + roughBonus) : std::nullopt;
    }

    /// It is averaged with what was known.
    void remember(Key key, Worth change)
    {
        for (const std::uint32_t hash : {key.exact, key.rough}) {
            Entry& entry = m_entries[hash >> m_shift];
            entry = {hash, entry.hash == hash ? (entry.change + change) / 2 : change};
        }
    }

private:
    static constexpr int tilesPerStage = 16;
    /// A click with new neighbours may have become better, and gets the benefit of the doubt.
    static constexpr Worth roughBonus = 70;
    static constexpr std::size_t minEntries = 2000;
    static constexpr std::size_t entriesPerWidth = 32;
    static constexpr std::size_t maxEntries = std::size_t{1} << 17;

    struct Entry {
        std::uint32_t hash = 0;
        Worth change = 0;
    };

    [[nodiscard]] std::optional<Worth> find(std::uint32_t hash) const
    {
        const Entry& entry = m_entries[hash >> m_shift];
        return entry.hash == hash ? std::optional(entry.change) : std::nullopt;
    }

    std::vector<Entry> m_entries;
    int m_shift;
};

} // namespace tercet::collapse
