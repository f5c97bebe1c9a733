#pragma once

#include "core/collapse/rules.h"

// The two goals that change how a board plays: chicks to free, and a colour to save for last.
namespace tercet::collapse {

/// The first version of the rules that has them. It plays every other level as version 1 does.
inline constexpr int goalsRulesVersion = 2;

/// What a level's goals add to its rule set.
struct GoalRules {
    /// It sleeps, and cannot be clicked, until no other colour is left.
    std::optional<Color> savedColor;
    /// Freeing the chicks is the only goal. The game ends when the last is free, and has no end bonus.
    bool isRescue = false;
};

/// Chicks that leave from the floor together, and how the board settles after them.
struct Release {
    std::vector<Cell> chicks;
    std::vector<Shift> fallen;
    std::vector<Shift> slid;
};

/// Frees the chicks in the bottom row and lets the board settle, until none is there.
std::vector<Release> releaseChicks(RuleSet rules, Tiles& tiles);
/// In reading order.
[[nodiscard]] std::vector<Cell> chickCells(const Tiles& tiles);

/// The saved colour, for as long as the board has another.
[[nodiscard]] std::optional<Color> sleepingColor(const GoalRules& goals, const Tiles& tiles);
/// Whether the game is over on this board, whatever the clicks so far.
[[nodiscard]] bool isFinalBoard(RuleSet rules, const GoalRules& goals, const Tiles& tiles);

/// Tiles that can never be cleared, and that keep the saved colour asleep or a chick off the floor. A column
/// with a sleeping tile never closes, so a colour that it lacks is cut in two by it.
[[nodiscard]] std::vector<Cell> blockingTiles(RuleSet rules, const GoalRules& goals, const Tiles& tiles);

} // namespace tercet::collapse
