#include "core/collapse/kernel/packedboard.h"

#include <algorithm>

namespace tercet::collapse {

PackedBoard pack(const Tiles& tiles, RuleSet rules, InstructionSet instructions)
{
    PackedBoard packed{.rules = {.slides = rules == RuleSet::Slide}, .height = tiles.size().height};
    Size used;
    std::array<unsigned, maxColors> codes{};
    for (const Cell cell : tiles.size()) {
        if (const std::optional<Color> color = tiles[cell]) {
            used = {std::max(used.width, cell.x + 1), std::max(used.height, packed.height - cell.y)};
            if (codes[indexOf(*color)] == 0)
                codes[indexOf(*color)] = static_cast<unsigned>(++packed.rules.colors);
        }
    }
    packed.kernel = &kernelFor(used.width, used.height, instructions);
    const int planeWords = packed.kernel->planeWords();
    packed.words.resize(std::size_t{planeCount} * planeWords);
    for (const Cell cell : tiles.size()) {
        const std::optional<Color> color = tiles[cell];
        const int bit = (cell.x * packed.kernel->columnBits()) + packed.height - 1 - cell.y;
        for (int plane = 0; color && plane < planeCount; ++plane)
            packed.words[(plane * planeWords) + (bit / 64)] |= Word{(codes[indexOf(*color)] >> plane) & 1U}
                                                               << (bit % 64);
    }
    return packed;
}

} // namespace tercet::collapse
