#pragma once

#include "core/game/pack.h"
#include "core/sokoban/generator/search/brief.h"

#include <variant>

// The files in chapters/, read. docs/journeys/sokoban.md lists their keys.
namespace tercet::journey {

/// A board that is given whole.
struct GivenBoard {
    Rows rows;
};

/// Walls and goals that are given, too large for a table of all positions. The boxes are searched for.
struct Warehouse {
    sokoban::design::LargeBoard floor;
    sokoban::design::LargeBoard goals;
};

struct LevelRecipe {
    std::string title;
    std::string chapter;
    std::string guidance;
    bool isHard = false;
    std::variant<GivenBoard, sokoban::design::Brief, Warehouse> board;
    Seed seed = defaultSeed;
};

/// The levels in the order of play. Throws a std::runtime_error that names the file, the level and the cause.
[[nodiscard]] std::vector<LevelRecipe> readRecipes();

} // namespace tercet::journey
