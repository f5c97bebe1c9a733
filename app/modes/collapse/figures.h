#pragma once

#include "app/play/gauge.h"
#include "core/collapse/game.h"
#include "core/game/counters.h"

namespace tercet::collapse {

/// The figures that may lag behind a game's while its tiles are moving.
struct Figures {
    Score score = 0;
    int tilesLeft = 0;
    int chicksLeft = 0;
    bool isAsleep = false;
    /// Of a run.
    int stage = 0;
    Score target = 0;

    /// The chicks, if there are any, are the first goal. The tiles follow, and then the points.
    static constexpr int chickGoal = 0;

    explicit Figures(const Game& game);

    /// The tiles that have yet to go, if a goal counts them.
    [[nodiscard]] std::optional<int> tilesToGo(const Game& game) const;
    /// The points that are still missing, if a goal or a stage asks for any.
    [[nodiscard]] std::optional<Score> pointsToGo(const Game& game) const;
    /// The number of the first open goal that a group worth `points` brings nearer.
    [[nodiscard]] std::optional<int> goalFedBy(Score points, const Game& game) const;
    /// `game` gives the goals and the clicks.
    [[nodiscard]] std::vector<Gauge> gauges(const Game& game, const std::optional<Best>& best) const;
};

} // namespace tercet::collapse
