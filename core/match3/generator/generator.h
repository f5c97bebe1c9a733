#pragma once

#include "core/game/generator.h"
#include "core/match3/generator/boardlayer.h"

namespace tercet::match3 {

/// What kind of level to generate.
struct LevelSpec {
    /// What is asked for where the layers alone are too little work.
    enum class ExtraGoal : std::uint8_t { Score, OneColor, TwoColors };

    int colors = 5;
    /// The limit of moves will be within one of this.
    int moves = 20;
    /// How often the casual bot should win.
    int winPercent = 60;
    std::vector<BoardLayer> layers;
    ExtraGoal extraGoal = ExtraGoal::OneColor;
    bool flyers = false;
};

/// A level with its goals, limit, stars and proof. Empty only if cancelled.
[[nodiscard]] std::optional<Draft> generateLevel(const LevelSpec& spec, Seed seed, const Budget& budget);

/// Adds the extra goal, as large as lets the casual bot win as often as the spec says.
void addExtraGoal(Draft& draft, const LevelSpec& spec, Random& random, const Budget& budget);
/// Adds stars by the casual bot's scores, and its best game as the proof. False if it hardly ever wins.
[[nodiscard]] bool addStarsAndProof(Draft& draft, const Budget& budget);

[[nodiscard]] const Generator& generator();

} // namespace tercet::match3
