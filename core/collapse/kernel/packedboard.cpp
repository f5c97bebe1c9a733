#include "core/collapse/kernel/packedboard.h"

#include <algorithm>
#include <bit>

namespace tercet::collapse {

PackedBoard::Chicks PackedBoard::chicksOn(const Word* board) const
{
    Chicks chicks;
    const int planeWords = rules.hasChicks ? kernel->planeWords() : 0;
    for (int i = 0; i < planeWords; ++i) {
        Word cells = ~Word{0};
        for (int plane = 0; plane < planeCount; ++plane) {
            const Word bits = board[(plane * planeWords) + i];
            cells &= (((KernelRules::chickColor + 1U) >> plane) & 1U) != 0 ? bits : ~bits;
        }
        for (; cells != 0; cells &= cells - 1) {
            ++chicks.count;
            chicks.height += std::countr_zero(cells) % kernel->columnBits();
        }
    }
    return chicks;
}

PackedBoard pack(const Tiles& tiles, RuleSet rules, const GoalRules& goals, InstructionSet instructions)
{
    PackedBoard packed{.rules = {.slides = rules == RuleSet::Slide, .isRescue = goals.isRescue},
                       .height = tiles.size().height};
    Size used;
    std::array<unsigned, maxColors + 1> codes{};
    codes[indexOf(chick)] = KernelRules::chickColor + 1;
    for (const Cell cell : tiles.size()) {
        if (const std::optional<Color> color = tiles[cell]) {
            used = {std::max(used.width, cell.x + 1), std::max(used.height, packed.height - cell.y)};
            packed.rules.hasChicks = packed.rules.hasChicks || color == chick;
            if (codes[indexOf(*color)] == 0)
                codes[indexOf(*color)] = static_cast<unsigned>(++packed.rules.colors);
        }
    }
    if (goals.savedColor)
        packed.rules.savedColor = static_cast<int>(codes[indexOf(*goals.savedColor)]) - 1;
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
