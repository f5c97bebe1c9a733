#pragma once

#include "core/base/budget.h"
#include "core/collapse/rules.h"

namespace tercet::collapse {

/// The choices for a numbered board. The same choices give the same board on every machine.
struct FreeBoard {
    static constexpr int minSide = 4;
    static constexpr int minColors = 3;
    /// The numbers up to this one belong to version 1 of the generator. Later versions take higher ones.
    static constexpr int maxNumber = 999'999'999;

    Size size{15, 10};
    int colors = 4;
    RuleSet rules = RuleSet::SameGame;
    /// The board can be cleared, and that is its goal. Otherwise every finished game counts, and is played
    /// for its score.
    bool clearable = true;
    int number = 1;
};

/// The level of a numbered board, with its par. Finding that takes about half a second, and `budget` can
/// cancel it.
[[nodiscard]] LevelPtr freeLevel(const FreeBoard& board, const About& about, const std::string& guidance,
                                 const Budget& budget = {});

/// The level of a PopStar run. It gives the size, the colours and the rules; the seed deals each board.
[[nodiscard]] LevelPtr runLevel(const std::string& title);

} // namespace tercet::collapse
