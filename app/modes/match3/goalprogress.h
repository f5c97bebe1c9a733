#pragma once

#include "app/play/modeui.h"
#include "core/match3/game.h"

#include <QCoreApplication>

namespace tercet::match3 {

/// The score and the goals as the side panel shows them. During a cascade they follow the waves.
class GoalProgress {
    Q_DECLARE_TR_FUNCTIONS(Match3)

public:
    /// What has been gained since the last figures were shown.
    struct Gain {
        Score points = 0;
        /// For each piece that counts, the index of its goal and 1; or -1, if the goal has moved away.
        std::vector<std::pair<int, int>> steps;
    };

    explicit GoalProgress(const Game& game);

    void add(const Gain& gain);

    /// `game` gives the goals and what is left of the limit.
    [[nodiscard]] std::vector<Gauge> gauges(const Game& game, const std::optional<Best>& best) const;

private:
    Score m_score = 0;
    /// What each goal lacks. That of a score goal is not kept up to date.
    std::vector<Score> m_left;
};

} // namespace tercet::match3
