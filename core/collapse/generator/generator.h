#pragma once

#include "core/collapse/rules.h"
#include "core/game/generator.h"

namespace tercet::collapse {

/// What kind of level to generate.
struct LevelSpec {
    enum class GoalKind : std::uint8_t { Clear, Score, FewTiles, FewClicks };

    Size size;
    int colors = 3;
    RuleSet rules = RuleSet::SameGame;
    GoalKind goalKind = GoalKind::Clear;
    /// The most careless playouts in a thousand that may win.
    int maxCarelessWins = 0;
    /// How far the goal may lie from the best known game: a percentage of its score, or a number of tiles or
    /// clicks. It shrinks until careless wins are rare enough.
    int slack = 0;
    /// The board is the same left and right. This is ignored for an even width, where it would be too easy to
    /// clear from the middle outwards.
    bool mirrored = false;
};

/// A level that always taking the largest group does not win. Empty only if cancelled.
[[nodiscard]] std::optional<Draft> generateLevel(const LevelSpec& spec, Seed seed, const Budget& budget);

/// Adds the par, and the game that sets it as the proof. False if the reference search finds no win.
[[nodiscard]] bool addParAndProof(Draft& draft, const Budget& budget, const std::vector<Cell>& known = {});

[[nodiscard]] const Generator& generator();

} // namespace tercet::collapse
