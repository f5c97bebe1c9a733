#pragma once

#include "core/collapse/goals.h"
#include "core/collapse/kernel/kernel.h"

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

    struct Chicks {
        int count = 0;
        /// The cells beneath each, added up.
        int height = 0;
    };
    /// Of a board that was reached from this one.
    [[nodiscard]] Chicks chicksOn(const Word* board) const;
};

[[nodiscard]] PackedBoard pack(const Tiles& tiles, RuleSet rules, const GoalRules& goals = {},
                               InstructionSet instructions = fastestInstructionSet());

} // namespace tercet::collapse
