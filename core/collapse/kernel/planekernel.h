#pragma once

#include "core/collapse/kernel/featureextractor.h"
#include "core/collapse/kernel/smallestkernel.h"

namespace tercet::collapse {

/// The Kernel over one type of plane. `Cpu` runs the layers of a network.
template <typename Cpu, typename Plane>
class PlaneKernel final : public Kernel {
public:
    [[nodiscard]] int columnBits() const override { return Plane::columnBits; }
    [[nodiscard]] int planeWords() const override { return Plane::wordCount; }

    int expand(KernelRules rules, const Word* words, int maxCount, int lastColor, std::uint64_t orderSeed,
               Successor* successors, Word* boards) const override
    {
        const Board board = Board::load(words);
        const auto links = board.links();
        const Plane clickable = clickableOn(rules, board, links);
        const Plane ofLastColor = clickable & board.tilesOf(lastColor);
        int count = 0;
        for (int pass = 0; pass < 2; ++pass) {
            for (Plane untried = pass == 0 ? clickable - ofLastColor : ofLastColor;
                 count < maxCount && untried.any(); ++count) {
                const int bit = untried.firstBit(static_cast<int>((orderSeed >> 40U) % Plane::wordCount));
                orderSeed *= hashMultiplier;
                const Plane group = links.groupAt(bit);
                untried = untried - group;
                Board after = board;
                clear(rules, after, group);
                after.store(boards + (std::ptrdiff_t{count} * boardWords));
                const auto next = after.links();
                successors[count].bit = static_cast<std::uint16_t>(bit);
                successors[count].tiles = static_cast<std::int16_t>(group.count());
                successors[count].color = Board::colorAtBit(words, bit);
                successors[count].ends =
                    rules.hasChicks || rules.savedColor >= 0
                        ? !clickableOn(rules, after, next).any()
                        : !(rules.slides ? after.tiles() : next.above | next.beside).any();
            }
        }
        for (int i = 0; i < count; ++i)
            successors[i].hash = hashOf(boards + (std::ptrdiff_t{i} * boardWords));
        return count;
    }

    void play(KernelRules rules, const Word* words, int bit, Word* after) const override
    {
        Board board = Board::load(words);
        clear(rules, board, board.links().groupAt(bit));
        board.store(after);
    }

    void countColors(KernelRules rules, const Word* words, ColorCounts& counts) const override
    {
        const Board board = Board::load(words);
        for (int color = 0; color < rules.colors; ++color)
            counts[color] = static_cast<std::int16_t>(board.tilesOf(color).count());
    }

    void extractFeatures(KernelRules rules, const Word* words, const ColorCounts& counts,
                         Features& features) const override
    {
        const Board board = Board::load(words);
        FeatureExtractor<Plane>(board).extract(rules, counts, features);
    }

    [[nodiscard]] std::int64_t estimate(const Network& network, const Features& features) const override
    {
        constexpr int one = 1 << Network::inputBits;
        // The counts of a large board are scaled down to `maxTiles`, and the estimate is scaled up again.
        const int tiles = features.tiles() > Features::maxTiles ? features.tiles() : Features::maxTiles;
        std::array<std::int16_t, Features::size> inputs; // NOLINT(cppcoreguidelines-pro-type-member-init)
        const int scale = (one * Features::maxTiles << 12) / tiles;
        for (int i = 0; i < Features::size; ++i) {
            inputs[i] = static_cast<std::int16_t>(
                tiles == Features::maxTiles ? features.counts[i] * one : (features.counts[i] * scale) >> 12);
        }
        const auto hidden1 = Cpu::rectified(Cpu::sums(network.first, inputs),
                                            Network::inputBits + Network::weightBits - Network::hiddenBits);
        const auto hidden2 = Cpu::rectified(Cpu::sums(network.second, hidden1), Network::weightBits);
        const auto outputs = Cpu::sums(network.last, hidden2);

        std::int64_t squares = 0;
        for (int slot = 0; slot < Network::squaredSlots; ++slot)
            squares +=
                std::int64_t{outputs[slot + 1]} * features.tilesInSlot(slot) * features.tilesInSlot(slot);
        const std::int64_t sum =
            (std::int64_t{outputs[0]} * tiles / Features::maxTiles) + (squares >> Network::squareBits);
        return (sum * network.unit) >> (Network::hiddenBits + Network::weightBits - Network::valueBits);
    }

private:
    using Board = BitBoard<Plane>;
    static constexpr int boardWords = planeCount * Plane::wordCount;

    static Plane clickableOn(KernelRules rules, const Board& board, const typename Board::Links& links)
    {
        const Plane clickable = rules.slides ? board.tiles() : links.linked();
        if (!rules.hasChicks && rules.savedColor < 0)
            return clickable;
        const Plane chicks = board.tilesOf(KernelRules::chickColor);
        if (rules.isRescue && !chicks.any())
            return chicks;
        const Plane tiles = clickable - chicks;
        if (rules.savedColor < 0)
            return tiles;
        const Plane saved = board.tilesOf(rules.savedColor);
        return (board.tiles() - saved - chicks).any() ? tiles - saved : tiles;
    }

    /// Takes the cells out, and then the chicks that come to the floor.
    static void clear(KernelRules rules, Board& board, Plane cells)
    {
        for (;;) {
            board.remove(cells, rules.slides);
            if (!rules.hasChicks)
                return;
            cells = board.tilesOf(KernelRules::chickColor) & Plane::lowRows(1);
            if (!cells.any())
                return;
        }
    }

    static std::uint64_t hashOf(const Word* words)
    {
        const auto mixed = [](std::uint64_t value) {
            value = (value ^ (value >> 32U)) * 0xbf58476d1ce4e5b9U;
            return value ^ (value >> 29U);
        };
        std::uint64_t hash = 0;
        for (int i = 0; i < Plane::wordCount; ++i) {
            std::uint64_t part = 0x94d049bb133111ebU;
            for (int plane = 0; plane < planeCount; ++plane)
                part = mixed(part + words[(plane * Plane::wordCount) + i]);
            hash = mixed(hash + part);
        }
        return hash;
    }
};

} // namespace tercet::collapse
