#pragma once

#include "core/base/budget.h"
#include "core/collapse/rules.h"

// Makes a puzzle of a picture or a pattern. Version 2 of the generator and the journey's recipe both use it.
namespace tercet::collapse {

/// A board with some of its colours left open.
struct Sketch {
    /// What each cell may hold. One without a choice is empty.
    Grid<std::vector<Color>> choices;
    /// Open cells that mirror each other, and have the same choices, get the same colour.
    bool isMirrored = false;
};

/// What the level should ask of the player. Any chicks of the sketch must be freed as well.
struct Brief {
    /// The composer sets the number of the last three. `FewClicks` is a rescue if there are chicks, and else
    /// a clear board, within a limit.
    enum class Goal : std::uint8_t { Clear, Rescue, Score, FewTiles, FewClicks };

    RuleSet rules = RuleSet::SameGame;
    Goal goal = Goal::Clear;
    std::optional<Color> savedColor;
    /// A limit that is given, for any goal but `FewClicks`.
    std::optional<int> maxClicks;
    /// The careless playouts in a thousand that should win.
    int carelessWins = 0;
    /// Greedy play may win it.
    bool isGentle = false;
    /// Every game that begins with a largest group must be proved lost.
    bool isTrap = false;
};

struct Composition {
    /// It has its goals, but neither par nor proof.
    Draft draft;
    /// A win; empty if none was found.
    std::vector<Cell> clicks;
    /// 0 if it meets the brief. Below `brokenPromise`, only its careless wins are too many or too few: each
    /// 100 are a factor of two.
    int miss = 0;

    /// It cannot be won, or greedy play wins it, or it is not the trap that it should be.
    static constexpr int brokenPromise = 1000;
};

/// Fills in the sketch, and then recolours open cells one at a time for as long as that brings the level no
/// further from the brief. It stops when the brief is met, or after `work` positions.
[[nodiscard]] Composition compose(const Sketch& sketch, const Brief& brief, Random& random, std::int64_t work,
                                  const Budget& budget);

/// Adds the par, its game as the proof, and stars that lie between the goal and the par. False if cancelled.
[[nodiscard]] bool complete(Composition& composition, const Budget& budget);

} // namespace tercet::collapse
