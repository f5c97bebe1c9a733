#pragma once

#include "core/base/random.h"
#include "core/sokoban/generator/measures/puzzle.h"

#include <string_view>

namespace tercet::sokoban::design {

/// How a floor is laid out.
enum class FloorPlan : std::uint8_t {
    /// Overlapping rectangles with pillars.
    Hall,
    /// A hall round an island of wall.
    Ring,
    /// Two rooms side by side, or three if it is wide, with one or two doorways in each wall.
    Rooms,
    /// Two rooms with one or two corridors between them.
    Corridor,
};

inline constexpr std::array<std::string_view, 4> floorPlanNames{"hall", "ring", "rooms", "corridor"};

/// What maps a floor onto itself. A quarter turn needs a square.
enum class Pattern : std::uint8_t { None, Mirror, HalfTurn, TwoMirrors, QuarterTurn };

inline constexpr std::array<std::string_view, 5> patternNames{"none", "mirror", "half-turn", "two-mirrors",
                                                              "quarter-turn"};

/// A room without boxes and keeper, and what a search may change in it.
struct Sketch {
    Size size;
    Pattern pattern = Pattern::None;
    SmallBoard floor;
    /// The squares that may turn from floor to wall, or back.
    SmallBoard editable;
    SmallBoard goals;
    /// Goals that never move.
    SmallBoard fixedGoals;

    /// The squares with all their images under the pattern.
    [[nodiscard]] SmallBoard completed(SmallBoard squares) const;
};

/// Which goals a sketch gets.
struct GoalSpec {
    int count = 0;
    /// They lie beside each other, so that the order of filling them matters.
    bool together = true;
    /// They follow the sketch's pattern.
    bool patterned = false;
};

/// A random floor that spans `size`, without goals. Rooms need a width of 7, and a corridor 9.
[[nodiscard]] Sketch sketchOf(FloorPlan plan, Size size, Pattern pattern, Random& random);
/// The sketch with more goals at random. Empty if they do not come out, or the floor is not in one piece.
[[nodiscard]] std::optional<Sketch> withGoals(Sketch sketch, GoalSpec goals, Random& random);
/// The sketch with up to three walls or goals changed. Empty if that spoils it.
[[nodiscard]] std::optional<Sketch> mutated(Sketch sketch, GoalSpec goals, Random& random);
/// One of the squares at random. Empty if there is none.
[[nodiscard]] SmallBoard oneOf(const SmallBoard& squares, Random& random);
/// The middles of the open areas of 3x3 squares. In those, boxes move too freely to make a puzzle.
[[nodiscard]] SmallBoard clearingsOf(const SmallBoard& floor);

} // namespace tercet::sokoban::design
