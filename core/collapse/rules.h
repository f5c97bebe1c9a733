#pragma once

#include "core/collapse/colorcounts.h"
#include "core/game/tileboard.h"

namespace tercet::collapse {

enum class RuleSet : std::uint8_t { SameGame, PopStar, Clickomania, Slide };

/// The points for a clear board under SameGame.
inline constexpr Score sameGameClearBonus = 1000;

/// Their names in files, in the order of RuleSet.
[[nodiscard]] std::vector<std::string> ruleSetNames();

/// A cell holds a tile of some colour, a chick, or nothing.
using Tiles = Grid<std::optional<Color>>;

/// It falls and slides as a tile does, but is none: it joins no group, and is counted with no colour.
inline constexpr Color chick = colorAt(maxColors);
inline constexpr char chickSymbol = 'c';

[[nodiscard]] constexpr bool isTile(std::optional<Color> content)
{
    return content && *content != chick;
}

[[nodiscard]] Rows rowsOf(const Tiles& tiles);

/// The fewest tiles that a click can clear.
[[nodiscard]] int minGroupSize(RuleSet rules);
[[nodiscard]] Score groupScore(RuleSet rules, int tiles);
/// What is added to the score when no move is left. It may be negative.
[[nodiscard]] Score endBonus(RuleSet rules, const ColorCounts& left);
[[nodiscard]] ColorCounts countColors(const Tiles& tiles);
[[nodiscard]] int countTiles(const Tiles& tiles);
/// The number of tiles that can never be cleared, because each is the last of its colour.
[[nodiscard]] int loneTiles(RuleSet rules, const ColorCounts& counts);

/// The tiles joined to the one at `cell` through its colour, nearest first. Empty if there is none.
[[nodiscard]] std::vector<Cell> groupAt(const Tiles& tiles, Cell cell);
/// The first cell of each group that can be cleared, in reading order. None of the colour `asleep` can.
[[nodiscard]] std::vector<Cell> clearableGroups(RuleSet rules, const Tiles& tiles,
                                                std::optional<Color> asleep = {});
[[nodiscard]] bool hasClearableGroup(RuleSet rules, const Tiles& tiles, std::optional<Color> asleep = {});

/// The two steps after a click: tiles fall, and then gaps close to the left. Both return the shifts in an
/// order in which no tile lands on one that has yet to move.
std::vector<Shift> fall(Tiles& tiles);
std::vector<Shift> slideLeft(RuleSet rules, Tiles& tiles);

} // namespace tercet::collapse
