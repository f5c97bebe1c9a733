#pragma once

#include "core/collapse/kernel/kernel.h"
#include "core/collapse/rules.h"

namespace tercet::collapse {

/// Tiles as the bit board of the smallest kernel that holds them. Colours are numbered anew, without gaps.
struct PackedBoard {
    const Kernel* kernel = nullptr;
    KernelRules rules;
    std::vector<Word> words;
    /// The height of the level's rectangle, from whose top cells are counted.
    int height = 0;

    [[nodiscard]] Cell cellAt(int bit) const
    {
        return {bit / kernel->columnBits(), height - 1 - (bit % kernel->columnBits())};
    }
};

[[nodiscard]] PackedBoard pack(const Tiles& tiles, RuleSet rules,
                               InstructionSet instructions = fastestInstructionSet());

} // namespace tercet::collapse
