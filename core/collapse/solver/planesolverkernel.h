#pragma once

#include "core/collapse/kernel/smallestkernel.h"
#include "core/collapse/solver/boardview.h"
#include "core/collapse/solver/solverkernel.h"

namespace tercet::collapse {

/// The SolverKernel over one type of plane.
template <typename Cpu, typename Plane>
class PlaneSolverKernel final : public SolverKernel {
public:
    int listClicks(KernelRules rules, const Word* words, const ColorCounts& counts,
                   ListedClick* clicks) const override
    {
        const View view(rules, words, counts);
        // Sums from the left, so that any range of columns is one subtraction.
        const typename View::ColumnHashes hashes = View::columnHashes(words);
        std::array<std::uint32_t, View::maxWidth + 3> sums; // NOLINT(cppcoreguidelines-pro-type-member-init)
        sums[0] = 0;
        for (std::uint32_t x = 0; x < View::maxWidth + 2; ++x)
            sums[x + 1] = sums[x] + (hashes[x] * ((2 * x) + 1));

        const auto links = view.board().links();
        int count = 0;
        for (Plane untried = links.linked(); untried.any(); ++count) {
            const int bit = untried.firstBit();
            const Plane group = links.groupAt(bit);
            untried = untried - group;
            const int first = bit / Plane::columnBits;
            const int columns = (group.wholeColumns() & Plane::lowRows(1)).count();
            const int tiles = group.count();
            const std::uint8_t color = BitBoard<Plane>::colorAtBit(words, bit);
            const std::uint32_t own =
                View::mixed(sums[first + columns + 1] - sums[first + 1] + view.savedHash() +
                            static_cast<std::uint32_t>((((tiles * 16) + color) << 12) + bit));
            clicks[count] = {View::mixed(sums[first + columns + 2] - sums[first] + own),
                             own,
                             static_cast<std::uint16_t>(bit),
                             static_cast<std::int16_t>(tiles),
                             color,
                             (group & Plane::lowRows(4)).any()};
        }
        return count;
    }

    [[nodiscard]] ColumnHashes columnHashes(const Word* words) const override
    {
        ColumnHashes hashes{};
        std::memcpy(hashes.data(), &View::columnHashes(words)[1], View::maxWidth * sizeof hashes[0]);
        return hashes;
    }

    Played play(const Word* words, int bit, Word* after) const override
    {
        BitBoard<Plane> board = BitBoard<Plane>::load(words);
        board.remove(board.links().groupAt(bit), false);
        board.store(after);
        // Each word is mixed by itself, so that the processor can work on all at once.
        std::uint64_t hash = 0;
        for (std::uint64_t i = 0; i < std::uint64_t{planeCount} * Plane::wordCount; ++i) {
            const std::uint64_t part =
                (after[i] ^ (after[i] >> 31U) ^ ((i + 1) * hashMultiplier)) * 0xbf58476d1ce4e5b9U;
            hash += (part ^ (part >> 32U)) * 0x94d049bb133111ebU;
        }
        const auto links = board.links();
        return {hash ^ (hash >> 29U), !(links.above | links.beside).any()};
    }

    [[nodiscard]] std::int64_t estimate(const TileNetwork& network, KernelRules rules, const Word* words,
                                        const ColorCounts& colors, const TileCache& cache) const override
    {
        const View view(rules, words, colors);
        const typename View::ColumnHashes hashes = View::columnHashes(words);
        const int shift = 32 - cache.bits;
        std::array<std::uint32_t, View::maxWidth> keys; // NOLINT(cppcoreguidelines-pro-type-member-init)
        for (int x = 0; x < View::maxWidth; ++x)
            keys[x] =
                View::mixed((hashes[x] * 3) + (hashes[x + 1] * 5) + (hashes[x + 2] * 7) + view.savedHash()) |
                1U;

        // The cache is asked early, so that its answers arrive while the board is counted.
        for (int x = 0; x < View::maxWidth && hashes[x + 1] != 0; ++x) {
            Cpu::prefetch(&cache.keys[keys[x] >> shift]);
            Cpu::prefetch(&cache.sums[keys[x] >> shift]);
        }
        BoardCounts counts = view.counts();

        // Step 1. Add up the columns, and work out those that the cache does not have.
        std::array<std::int32_t, TileNetwork::inputs> sums{};
        std::uint32_t savedHash = 0;
        for (int x = 0; x < counts.counts[BoardCounts::width]; ++x) {
            TileCache::ColumnKey& key = cache.keys[keys[x] >> shift];
            TileNetwork::Channels& sum = cache.sums[keys[x] >> shift].channels;
            if (key.hash != keys[x]) {
                key = {keys[x], view.hashOfSavedTiles(x)};
                sum = sumOfTiles(network, view.patternsOfColumn(x));
            }
            for (int i = 0; i < TileNetwork::channels; ++i)
                sums[i] += sum[i];
            savedHash = key.saved == 0 ? savedHash : (savedHash * 0x9e3779b1U) + key.saved;
        }

        // Step 2. Add the groups of the saved colours alone, which a click on any other colour leaves as they
        // are.
        savedHash = View::mixed(savedHash) | 1U;
        TileCache::SavedAlone& alone = cache.alone[savedHash >> shift];
        if (alone.hash != savedHash)
            alone = {savedHash, view.groupsOfSavedAlone()};
        for (int i = 0; i < BoardCounts::aloneCounts; ++i)
            counts.counts[BoardCounts::alone + i] = alone.counts[i];
        for (int i = 0; i < BoardCounts::size; ++i)
            sums[TileNetwork::channels + i] = counts.counts[i] << TileNetwork::patternBits;

        // Step 3. Run the dense layers.
        return estimateFrom(network, sums, counts, view.tiles());
    }

    int describe(KernelRules rules, const Word* words, BoardCounts& counts,
                 TilePatterns* tiles) const override
    {
        const View view(rules, words);
        counts = view.counts();
        const auto alone = view.groupsOfSavedAlone();
        for (int i = 0; i < BoardCounts::aloneCounts; ++i)
            counts.counts[BoardCounts::alone + i] = alone[i];
        for (int x = 0; x < counts.counts[BoardCounts::width]; ++x) {
            const auto patterns = view.patternsOfColumn(x);
            for (int row = 0; row < patterns.height(); ++row)
                *tiles++ = patterns.of(row);
        }
        return view.tiles();
    }

private:
    using View = BoardView<Cpu, Plane>;

    static TileNetwork::Channels sumOfTiles(const TileNetwork& network, const typename View::Patterns& column)
    {
        TileNetwork::Channels sum{};
        for (int row = 0; row < column.height(); ++row) {
            TileNetwork::Channels tile{};
            for (const std::uint16_t pattern : column.of(row))
                Cpu::add(tile, network.patterns[pattern]);
            for (int i = 0; i < TileNetwork::channels; ++i) {
                const std::int16_t capped =
                    tile[i] > TileNetwork::maxTileValue ? std::int16_t{TileNetwork::maxTileValue} : tile[i];
                sum[i] =
                    static_cast<std::int16_t>(sum[i] + (capped > 0 ? capped : 0) - network.averageTile[i]);
            }
        }
        return sum;
    }

    static std::int64_t estimateFrom(const TileNetwork& network,
                                     std::array<std::int32_t, TileNetwork::inputs>& sums,
                                     const BoardCounts& counts, int tiles)
    {
        // The sums of a large board are scaled down to `maxTiles`, and output 0 is scaled up again.
        const int scaledTiles = tiles > TileNetwork::maxTiles ? tiles : TileNetwork::maxTiles;
        if (tiles > TileNetwork::maxTiles) {
            const int scale = (TileNetwork::maxTiles << 10) / tiles;
            for (std::int32_t& sum : sums)
                sum = (sum * scale) >> 10;
        }
        std::array<std::int16_t, TileNetwork::inputs>
            inputs; // NOLINT(cppcoreguidelines-pro-type-member-init)
        for (int i = 0; i < TileNetwork::inputs; ++i)
            inputs[i] =
                static_cast<std::int16_t>(sums[i] > 32767 ? 32767 : (sums[i] < -32767 ? -32767 : sums[i]));
        const auto hidden1 = Cpu::rectified(Cpu::sums(network.first, inputs), TileNetwork::weightBits);
        const auto hidden2 = Cpu::rectified(Cpu::sums(network.second, hidden1), TileNetwork::weightBits);
        const auto outputs = Cpu::sums(network.last, hidden2);

        std::int64_t squares = 0;
        for (int i = 1; i < TileNetwork::outputs; ++i) {
            const std::int64_t count = counts.counts[TileNetwork::squaredCounts[i - 1]];
            squares += outputs[i] * count * count;
        }
        const std::int64_t sum = (std::int64_t{outputs[0]} * scaledTiles / TileNetwork::maxTiles) +
                                 (squares >> TileNetwork::squareBits);
        return (sum * TileNetwork::unit) >>
               (TileNetwork::hiddenBits + TileNetwork::weightBits - Network::valueBits);
    }
};

} // namespace tercet::collapse
